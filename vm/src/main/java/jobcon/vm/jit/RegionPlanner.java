package jobcon.vm.jit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.vm.core.TranslationPort;
import jobcon.vm.core.TrapGuard;
import org.jspecify.annotations.Nullable;

/** Chooses the instructions of one region: the warm code that its entry leads to, with small procs inlined. */
final class RegionPlanner {
    /** Past this many instructions no block is added. HotSpot's time to compile a method grows faster than the method. */
    private static final int TARGET_SIZE = 64;

    /** HotSpot does not compile a method of more than 8,000 bytes. This leaves room for one more instruction and the epilogue. */
    private static final int MAX_BYTES = 7500;

    private static final int MOVE_BYTES = 50;
    private static final int OTHER_BYTES = 75;
    private static final int MEMORY_OPERAND_BYTES = 40;
    private static final int CHECKED_OPERAND_BYTES = 90;
    private static final int RECORDING_BYTES = 25;

    private static final int MAX_INLINED_SIZE = 40;
    private static final int MAX_INLINING_DEPTH = 3;

    /** The code of the region's own proc, or of one inlined call. */
    private static final class Scope {
        final Map<Integer, FlowNode> nodes = new HashMap<>();
        final List<FlowNode> returns = new ArrayList<>();
        final int depth;

        Scope(int depth) {
            this.depth = depth;
        }
    }

    private final TranslationPort port;
    private final int[] visits;
    private final int warmVisits;
    private final List<FlowNode> nodes = new ArrayList<>();
    private final BitSet observedExits = new BitSet();

    /** The number of nodes at which the current scope stops growing. */
    private int limit = Integer.MAX_VALUE;

    private boolean overLimit;

    RegionPlanner(TranslationPort port, int[] visits, int warmVisits) {
        this.port = port;
        this.visits = visits;
        this.warmVisits = warmVisits;
    }

    /** The graph, in reverse postorder. The instruction at the entry must be translatable. */
    List<FlowNode> plan(int entry) {
        List<FlowNode> order = new ArrayList<>();
        addInPostorder(add(entry, new Scope(0)), order);
        Collections.reverse(order);
        for (int i = 0; i < order.size(); i++) {
            order.get(i).index = i;
        }
        return order;
    }

    /** What {@link #plan} chose. */
    Region region() {
        BitSet addresses = new BitSet();
        Map<Integer, TrapGuard> guards = new HashMap<>();
        for (FlowNode node : nodes) {
            addresses.set(node.code.address());
            if (node.guard != null) {
                guards.put(node.code.address(), node.guard);
            }
        }
        return new Region(
                nodes.get(0).code.address(),
                addresses.stream().toArray(),
                observedExits.stream().toArray(),
                guards);
    }

    /** The node at an address, or null if the region ends there. */
    private @Nullable FlowNode follow(int address, Scope scope) {
        FlowNode known = scope.nodes.get(address);
        if (known != null) {
            return known;
        }
        if (nodes.size() >= limit || bytecodeEstimate() > MAX_BYTES) {
            overLimit = true;
            return null;
        }
        if (port.isObserved(address)) {
            observedExits.set(address);
        }
        return TranslatableCode.accepts(port, address) ? add(address, scope) : null;
    }

    /** An upper estimate of the bytecode for the nodes so far. */
    private int bytecodeEstimate() {
        int bytes = 0;
        for (FlowNode node : nodes) {
            Instruction instruction = node.instruction();
            bytes += instruction.operation().group() == Operation.Group.MOVE ? MOVE_BYTES : OTHER_BYTES;
            int perOperand = OperandEmitter.needsCheck(instruction) ? CHECKED_OPERAND_BYTES : MEMORY_OPERAND_BYTES;
            bytes += node.guard == null ? 0 : CHECKED_OPERAND_BYTES;
            bytes += node.recording == Recording.NONE ? 0 : RECORDING_BYTES;
            for (Operand operand : instruction.operands()) {
                bytes += operand.inMemory() ? perOperand : 0;
            }
        }
        return bytes;
    }

    private @Nullable FlowNode followBlock(int address, Scope scope) {
        boolean leftOut = visits[address] < warmVisits || (scope.depth == 0 && nodes.size() >= TARGET_SIZE);
        return leftOut ? scope.nodes.get(address) : follow(address, scope);
    }

    private FlowNode add(int address, Scope scope) {
        FlowNode node = new FlowNode(Objects.requireNonNull(port.instructionAt(address)));
        node.guard = port.guard(address);
        node.recording = Recording.of(port, address);
        nodes.add(node);
        scope.nodes.put(address, node);
        Instruction instruction = node.instruction();
        for (int i = 0; i < instruction.operands().size(); i++) {
            node.deviceOperands.set(i, TranslatableCode.isDevice(port, instruction, i));
        }
        switch (node.operation()) {
            case JMP -> {
                node.nextAddress = FlowNode.target(instruction);
                node.next = followBlock(node.nextAddress, scope);
            }
            case CALL -> addCall(node, scope);
            case RET -> scope.returns.add(node);
            case JMP_INDIRECT, JMP_TABLE, CALL_INDIRECT, CALL_TABLE -> {}
            default -> {
                node.nextAddress = node.code.end();
                if (node.operation().group() == Operation.Group.BRANCH) {
                    addBranch(node, scope);
                } else {
                    node.next = follow(node.nextAddress, scope);
                }
            }
        }
        return node;
    }

    /** Follows the more frequent way first, in case there is room for only one. */
    private void addBranch(FlowNode node, Scope scope) {
        int target = FlowNode.target(node.instruction());
        if (visits[target] > visits[node.nextAddress]) {
            node.taken = followBlock(target, scope);
            node.next = followBlock(node.nextAddress, scope);
        } else {
            node.next = followBlock(node.nextAddress, scope);
            node.taken = followBlock(target, scope);
        }
    }

    /** Inlines the proc if all of its warm code fits. */
    private void addCall(FlowNode call, Scope caller) {
        call.nextAddress = FlowNode.target(call.instruction());
        if (caller.depth == MAX_INLINING_DEPTH) {
            return;
        }
        int start = nodes.size();
        int outerLimit = limit;
        boolean outerOverLimit = overLimit;
        limit = Math.min(limit, start + MAX_INLINED_SIZE);
        overLimit = false;
        Scope callee = new Scope(caller.depth + 1);
        FlowNode body = follow(call.nextAddress, callee);
        boolean fits = !overLimit;
        limit = outerLimit;
        overLimit = outerOverLimit || !fits;
        if (!fits) {
            nodes.subList(start, nodes.size()).clear();
            return;
        }
        call.next = body;
        for (FlowNode ret : callee.returns) {
            ret.nextAddress = call.code.end();
            ret.next = followBlock(ret.nextAddress, caller);
        }
    }

    private static void addInPostorder(@Nullable FlowNode node, List<FlowNode> order) {
        if (node != null && node.predecessors++ == 0) {
            addInPostorder(node.taken, order);
            addInPostorder(node.next, order);
            order.add(node);
        }
    }
}
