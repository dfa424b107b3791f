package jobcon.assembler.prove;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An instruction as one routine reaches it. */
final class Node {
    static final int UNKNOWN = Integer.MIN_VALUE;

    /** What {@code call} and {@code yield} push. */
    static final int ADDRESS_BYTES = 2;

    final Step step;

    /** The bytes that the routine has pushed before it, or {@link #UNKNOWN}. */
    final int depth;

    /** The latest push whose bytes are still on the stack. */
    final @Nullable Node top;

    /** The instruction from which it was first reached. */
    final @Nullable Node from;

    /** Its place in its routine. */
    int index;

    @Nullable
    Node next;

    /** Where it jumps to, within the routine. */
    List<Node> jumps = List.of();

    /** What it calls, or jumps to as a tail call. */
    List<Routine> callees = List.of();

    /** The {@link Cells} that may be lost before it. */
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

    /** Where it can go on within its routine. */
    List<Node> successors() {
        return next == null
                ? jumps
                : Stream.concat(Stream.of(next), jumps.stream()).toList();
    }

    /** The {@link Cells} that it, or what it calls, may change. */
    int changes() {
        int changes = step.writes;
        for (Routine callee : isCall() ? callees : List.<Routine>of()) {
            changes |= callee.changes();
        }
        return changes;
    }

    /** The bytes that lie under a callee's own. */
    int depthAtCallee() {
        return Math.max(depth, 0) + (isCall() ? ADDRESS_BYTES : 0);
    }

    /** Whether it, or anything that it calls, has the trait. */
    boolean reaches(Trait trait) {
        for (Routine callee : callees) {
            if (callee.has(trait)) {
                return true;
            }
        }
        return step.has(trait);
    }
}
