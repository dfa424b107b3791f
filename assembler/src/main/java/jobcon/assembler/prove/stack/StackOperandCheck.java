package jobcon.assembler.prove.stack;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.ProofDiagnostics;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.Operation;
import jobcon.spec.support.Plural;

/** Checks, across calls, that each {@code [sp+n]} operand refers to a pushed value. */
public final class StackOperandCheck {
    /** Bit sets of the bytes of the stack at entry, from the top. The last bit covers all deeper bytes. */
    private record Bytes(long touched, long written) {
        static final Bytes NONE = new Bytes(0, 0);

        Bytes and(Bytes other) {
            return new Bytes(touched | other.touched, written | other.written);
        }

        Bytes below(int depth) {
            return depth >= Long.SIZE ? NONE : new Bytes(touched >>> depth, written >>> depth);
        }
    }

    private static final long RETURN_ADDRESS = (1 << RoutineNode.ADDRESS_BYTES) - 1;

    private final ProofDiagnostics findings;
    private final Map<Routine, Bytes> reaches = new HashMap<>();

    public StackOperandCheck(ProofDiagnostics findings) {
        this.findings = findings;
    }

    public void run(CallGraph graph) {
        graph.summariseBottomUp((routine, once) -> summarise(routine));
        graph.routines.forEach(this::check);
    }

    /** Returns whether the summary grew. An error in the routine itself is not propagated to its callers. */
    private boolean summarise(Routine routine) {
        Bytes all = Bytes.NONE;
        for (RoutineNode node : routine.nodes) {
            if (mayReach(node) && !routine.isSystem()) {
                all = all.and(reach(node));
            }
        }
        Bytes passedOn = new Bytes(all.touched(), all.written() & ~RETURN_ADDRESS);
        Bytes before = Objects.requireNonNullElse(reaches.put(routine, passedOn), Bytes.NONE);
        return passedOn.touched() != before.touched() || passedOn.written() != before.written();
    }

    private static boolean mayReach(RoutineNode node) {
        return node.depth != RoutineNode.UNKNOWN && (node.step.usesStackOperand || !node.callees.isEmpty());
    }

    /** The bytes that a node and its callees access beyond the routine's own pushes. */
    private Bytes reach(RoutineNode node) {
        CfgInstruction step = node.step;
        Bytes all = Bytes.NONE;
        for (Routine callee : node.callees) {
            all = all.and(reaches.getOrDefault(callee, Bytes.NONE).below(node.depthAtCallee()));
        }
        int depth = step.operation == Operation.POP
                ? node.depth + step.stackGrowth().orElse(0)
                : node.depth;
        for (int i = 0; step.usesStackOperand && i < step.operandCount(); i++) {
            OperandRole role = step.role(i);
            int offset = step.stackOffset(i);
            int bytes = offset < 0 || role == OperandRole.ADDRESS ? 0 : step.operandBytes(i);
            for (int at = Math.max(offset - depth, 0); at < offset + bytes - depth; at++) {
                long bit = 1L << Math.min(at, Long.SIZE - 1);
                all = all.and(new Bytes(bit, role.writes() ? bit : 0));
            }
        }
        return all;
    }

    private void check(Routine routine) {
        for (RoutineNode node : routine.nodes) {
            if (!mayReach(node)) {
                continue;
            }
            CfgInstruction step = node.step;
            Bytes reach = reach(node);
            String subject = step.usesStackOperand ? "this" : "the code that this leads to";
            if (reachesUnderTop(step)) {
                findings.add(ProofKind.STACK, step, "this reaches below sp, where nothing is kept")
                        .help("the last byte pushed is at [sp], and the others follow upward");
            } else if (reach.touched() != 0 && routine.isSystem()) {
                String message = subject + " reaches past the pushes of " + routine.name()
                        + ", but a system proc is not on its caller's stack";
                findings.add(ProofKind.STACK, step, message).help("pass the value in a register or in the work area");
            } else if (reach.touched() != 0 && routine.isJob()) {
                String message = subject + " reaches past the " + Plural.count(node.depth, "byte") + " that "
                        + routine.name() + " has pushed";
                findings.add(ProofKind.STACK, step, message).help("another job's stack lies there");
            } else if ((reach.written() & RETURN_ADDRESS) != 0
                    && !routine.root
                    && !step.block.allowed.contains(ProofKind.STACK)) {
                String message = subject + " changes the return address of " + routine.name()
                        + ", so the proofs cannot follow its ret";
                findings.add(ProofKind.UNPROVED, step, message)
                        .help("each call puts two bytes between a proc's pushes and its caller's");
            }
        }
    }

    private static boolean reachesUnderTop(CfgInstruction step) {
        return step.usesStackOperand
                && step.operation != Operation.LEA
                && step.instruction.operands().stream()
                        .anyMatch(operand -> operand instanceof Operand.Memory memory
                                && memory.base() == Operand.Base.SP
                                && (short) memory.offset() < 0);
    }
}
