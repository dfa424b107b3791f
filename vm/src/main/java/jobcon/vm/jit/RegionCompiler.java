package jobcon.vm.jit;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Makes a hidden class from a region's graph. Registers and flags are local variables. Cycles and instructions are counted once
 * for each basic block, and the budget is checked only at the entry and on backward edges, against the longest path to the next check.
 */
final class RegionCompiler {
    private static final Set<Local> CPU_STATE = EnumSet.range(Local.D, Local.C);
    private static final String SUPERCLASS = Type.getInternalName(CompiledRegion.class);

    /** A way out of the region, with the work that has not been counted when it is taken. */
    private record Exit(Label label, int address, int cycles, int instructions) {}

    /** The taken edge of a branch, where that needs code of its own. */
    private record Edge(Label label, FlowNode from) {}

    private final MethodEmitter out;
    private final List<FlowNode> graph;
    private final Label[] labels;

    /** For each node, the most cycles that can pass from its start to an exit or a backward edge. */
    private final int[] longestPaths;

    private final List<Exit> exits = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();
    private final Label epilogue = new Label();

    private int uncountedInstructions;
    private @Nullable Label sideExit;

    private RegionCompiler(MethodVisitor method, List<FlowNode> graph) {
        out = new MethodEmitter(method);
        this.graph = graph;
        labels = new Label[graph.size()];
        longestPaths = new int[graph.size()];
        for (int i = graph.size() - 1; i >= 0; i--) {
            FlowNode node = graph.get(i);
            labels[i] = new Label();
            // The entries for this node and the earlier ones are still 0, so backward edges add nothing.
            longestPaths[i] = node.code.cycles() + Math.max(longestPath(node.next), longestPath(node.taken));
        }
    }

    /** The graph is in reverse postorder. The class's name has the entry's address, for profilers. */
    static CompiledRegion compile(List<FlowNode> graph) {
        String name = SUPERCLASS.concat(Integer.toHexString(graph.get(0).code.address()));
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, name, null, SUPERCLASS, null);
        addConstructor(writer);
        MethodVisitor run =
                writer.visitMethod(0, "run", "(L".concat(MethodEmitter.PORT).concat(";I)I"), null, null);
        new RegionCompiler(run, graph).emitMethod(name);
        run.visitMaxs(0, 0);
        try {
            return MethodHandles.lookup()
                    .defineHiddenClass(writer.toByteArray(), true)
                    .lookupClass()
                    .asSubclass(CompiledRegion.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("cannot load " + name, failure);
        }
    }

    private static void addConstructor(ClassWriter writer) {
        MethodVisitor constructor = writer.visitMethod(0, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, SUPERCLASS, "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
    }

    private void emitMethod(String className) {
        out.begin(className, CPU_STATE);
        Label refuse = new Label();
        checkBudget(graph.get(0), refuse);
        int sprites = spritesUsed();
        if (sprites > 0) {
            out.getField("sprites");
            out.constant(sprites);
            out.jump(Opcodes.IF_ICMPLT, refuse);
        }
        for (FlowNode node : graph) {
            emitNode(node);
        }
        for (Edge edge : edges) {
            out.place(edge.label());
            goTo(edge.from(), edge.from().taken, FlowNode.target(edge.from().instruction()));
        }
        for (Exit exit : exits) {
            out.place(exit.label());
            count(exit.cycles(), exit.instructions());
            leaveAt(exit.address());
        }
        emitEpilogue();
        out.place(refuse);
        out.load(Local.BUDGET);
        out.op(Opcodes.IRETURN);
    }

    private void emitNode(FlowNode node) {
        out.place(labels[node.index]);
        sideExit = null;
        if (node.guard != null) {
            out.constant(0);
            for (Register register : node.guard.registers()) {
                new OperandEmitter(out, node).pushRegister(register);
                out.op(Opcodes.IADD);
            }
            out.constant(node.guard.limit());
            out.jump(Opcodes.IF_ICMPGE, sideExit(node));
        }
        InstructionEmitter instruction = new InstructionEmitter(out, node, () -> sideExit(node));
        instruction.emit();
        out.uncountedCycles += node.code.cycles();
        uncountedInstructions++;
        FlowNode next = node.next;
        boolean branches = node.operation().group() == Operation.Group.BRANCH;
        boolean fallsThrough = next != null && next.index == node.index + 1;
        boolean endsBlock = next == null || !fallsThrough || next.predecessors > 1;
        if (endsBlock || branches || node.operation() == Operation.RET) {
            count(out.uncountedCycles, uncountedInstructions);
            out.uncountedCycles = 0;
            uncountedInstructions = 0;
        }
        if (branches) {
            instruction.branch(takenLabel(node));
        } else if (node.operation() == Operation.RET && next != null) {
            out.load(Local.PC);
            out.constant(node.nextAddress);
            out.jump(Opcodes.IF_ICMPNE, epilogue);
        }
        if (next == null && (node.nextAddress == FlowNode.COMPUTED || node.operation() == Operation.RET)) {
            out.jump(Opcodes.GOTO, epilogue);
        } else if (!fallsThrough) {
            goTo(node, next, node.nextAddress);
        }
    }

    private Label takenLabel(FlowNode branch) {
        FlowNode taken = branch.taken;
        if (taken != null && taken.index > branch.index) {
            return labels[taken.index];
        }
        Edge edge = new Edge(new Label(), branch);
        edges.add(edge);
        return edge.label();
    }

    private void goTo(FlowNode from, @Nullable FlowNode to, int address) {
        if (to == null) {
            leaveAt(address);
            return;
        }
        if (to.index <= from.index) {
            checkBudget(to, exitAt(address, 0, 0));
        }
        out.jump(Opcodes.GOTO, labels[to.index]);
    }

    private void checkBudget(FlowNode node, Label tooSmall) {
        out.load(Local.BUDGET);
        out.constant(longestPath(node));
        out.jump(Opcodes.IF_ICMPLT, tooSmall);
    }

    private int longestPath(@Nullable FlowNode node) {
        return node == null ? 0 : longestPaths[node.index];
    }

    private Label sideExit(FlowNode node) {
        if (sideExit == null) {
            sideExit = exitAt(node.code.address(), out.uncountedCycles, uncountedInstructions);
        }
        return sideExit;
    }

    private Label exitAt(int address, int cycles, int instructions) {
        Exit exit = new Exit(new Label(), address, cycles, instructions);
        exits.add(exit);
        return exit.label();
    }

    private void leaveAt(int address) {
        out.constant(address);
        out.store(Local.PC);
        out.jump(Opcodes.GOTO, epilogue);
    }

    private void count(int cycles, int instructions) {
        out.increment(Local.BUDGET, -cycles);
        out.increment(Local.INSTRUCTIONS, instructions);
    }

    private void emitEpilogue() {
        out.place(epilogue);
        for (Local local : EnumSet.range(Local.D, Local.PC)) {
            if (out.wasWritten(local)) {
                out.load(local);
                out.putField(local.field());
            }
        }
        out.getField(Local.INSTRUCTIONS.field());
        out.load(Local.INSTRUCTIONS);
        out.op(Opcodes.IADD);
        out.putField(Local.INSTRUCTIONS.field());
        out.load(Local.BUDGET);
        out.op(Opcodes.IRETURN);
    }

    /** The number of sprites that a job needs for every {@code me} and {@code spr} operand to be valid. */
    private int spritesUsed() {
        int sprites = 0;
        for (FlowNode node : graph) {
            List<Operand> operands = node.instruction().operands();
            for (int i = 0; i < operands.size(); i++) {
                if (operands.get(i) instanceof Operand.Memory memory && memory.base() == Operand.Base.SPR) {
                    int last =
                            memory.offset() + node.instruction().operandSize(i).bytes() - 1;
                    sprites = Math.max(sprites, last / MemoryMap.SPRITE_SIZE + 1);
                } else if (operands.get(i) instanceof Operand.Memory memory && memory.base() == Operand.Base.ME) {
                    sprites = Math.max(sprites, 1);
                }
            }
        }
        return sprites;
    }
}
