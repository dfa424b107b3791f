package jobcon.assembler.prove;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An instruction within one routine. Code that several routines share has a node in each. */
final class Node {
    static final int UNKNOWN = Integer.MIN_VALUE;

    /** The size of the return address that {@code call} and {@code yield} push. */
    static final int ADDRESS_BYTES = 2;

    final Step step;

    /** The bytes that the routine has pushed before this node, or {@link #UNKNOWN}. */
    final int depth;

    /** The latest push whose bytes are still on the stack. */
    final @Nullable Node top;

    /** The predecessor from which this node was first reached. */
    final @Nullable Node from;

    /** The index in {@link Routine#nodes}. */
    int index;

    @Nullable
    Node next;

    /** The jump targets within the routine. */
    List<Node> jumps = List.of();

    /** The targets of a call or tail call. */
    List<Routine> callees = List.of();

    /** The {@link Cells} that may be lost before this node. */
    int lost;

    Node(Step step, int depth, @Nullable Node top, @Nullable Node from) {
        this.step = step;
        this.depth = depth;
        this.top = top;
        this.from = from;
    }

    boolean isCall() {
        return step.flow == Step.Flow.CALL;
    }

    /** Whether this is a {@code ret} or a tail call. */
    boolean exitsRoutine() {
        return step.flow == Step.Flow.RETURN || (!isCall() && !callees.isEmpty());
    }

    /** The successors within the routine. */
    List<Node> successors() {
        return next == null
                ? jumps
                : Stream.concat(Stream.of(next), jumps.stream()).toList();
    }

    /** The {@link Cells} that the instruction or its callees may change. */
    int changes() {
        int changes = step.writes;
        for (Routine callee : isCall() ? callees : List.<Routine>of()) {
            changes |= callee.changes();
        }
        return changes;
    }

    /** The stack depth on entry to a callee. */
    int depthAtCallee() {
        return Math.max(depth, 0) + (isCall() ? ADDRESS_BYTES : 0);
    }

    /** Whether the instruction or any callee has the trait. */
    boolean reaches(Trait trait) {
        for (Routine callee : callees) {
            if (callee.has(trait)) {
                return true;
            }
        }
        return step.has(trait);
    }
}
