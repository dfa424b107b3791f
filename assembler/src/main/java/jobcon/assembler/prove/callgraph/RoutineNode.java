package jobcon.assembler.prove.callgraph;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.StronglyConnectedComponents;
import org.jspecify.annotations.Nullable;

/** An instruction within one routine. Code that several routines share has a node in each. */
public final class RoutineNode extends StronglyConnectedComponents.Vertex {
    public static final int UNKNOWN = Integer.MIN_VALUE;

    /** The size of the return address that {@code call} and {@code yield} push. */
    public static final int ADDRESS_BYTES = 2;

    public final CfgInstruction step;

    /** The bytes that the routine has pushed before this node, or {@link #UNKNOWN}. */
    public final int depth;

    /** The latest push whose bytes are still on the stack. */
    public final @Nullable RoutineNode top;

    /** The predecessor from which this node was first reached. */
    public final @Nullable RoutineNode from;

    /** The index in {@link Routine#nodes}. */
    public int index;

    public @Nullable RoutineNode next;

    /** The jump targets within the routine. */
    public List<RoutineNode> jumps = List.of();

    /** The targets of a call or tail call. */
    public List<Routine> callees = List.of();

    /** The {@link jobcon.assembler.prove.cfg.RegisterCells} that may be lost before this node. */
    public int lost;

    RoutineNode(CfgInstruction step, int depth, @Nullable RoutineNode top, @Nullable RoutineNode from) {
        this.step = step;
        this.depth = depth;
        this.top = top;
        this.from = from;
    }

    public boolean isCall() {
        return step.flow == CfgInstruction.Flow.CALL;
    }

    /** Whether this is a {@code ret} or a tail call. */
    public boolean exitsRoutine() {
        return step.flow == CfgInstruction.Flow.RETURN || (!isCall() && !callees.isEmpty());
    }

    /** The successors within the routine. */
    public List<RoutineNode> successors() {
        if (next == null || jumps.isEmpty()) {
            return next == null ? jumps : List.of(next);
        }
        List<RoutineNode> successors = new ArrayList<>(jumps.size() + 1);
        successors.add(next);
        successors.addAll(jumps);
        return successors;
    }

    /** The {@link jobcon.assembler.prove.cfg.RegisterCells} that the instruction or its callees may change. */
    public int changes() {
        int changes = step.writes;
        for (Routine callee : calledRoutines()) {
            changes |= callee.changes();
        }
        return changes;
    }

    /** The {@link jobcon.assembler.prove.cfg.RegisterCells} that the instruction or its callees use. */
    public int inputs() {
        int inputs = step.reads;
        for (Routine callee : callees) {
            inputs |= callee.inputsOf(0);
        }
        return inputs;
    }

    /** Whether the instruction writes a byte of the stack that this routine has not pushed. */
    boolean writesCallersStack() {
        return step.usesStackOperand
                && IntStream.range(0, step.operandCount())
                        .anyMatch(i -> step.role(i).writes() && step.stackOffset(i) >= Math.max(depth, 0));
    }

    /** The stack depth on entry to a callee. */
    public int depthAtCallee() {
        return Math.max(depth, 0) + (isCall() ? ADDRESS_BYTES : 0);
    }

    /** Whether the instruction or any callee has the trait. */
    public boolean reaches(InstructionTrait trait) {
        for (Routine callee : callees) {
            if (callee.has(trait)) {
                return true;
            }
        }
        return step.has(trait);
    }

    /** The callees, unless this is a tail call. */
    public List<Routine> calledRoutines() {
        return isCall() ? callees : List.of();
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    /** Cheaper than an identity hash, and the same in every run. */
    @Override
    public int hashCode() {
        return step.id;
    }
}
