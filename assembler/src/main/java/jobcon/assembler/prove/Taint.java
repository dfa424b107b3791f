package jobcon.assembler.prove;

import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/**
 * What a cell or a byte of the stack may hold, packed in a {@code long}. The low half is a set: the values that the
 * routine was entered with, first the {@link Cells} and then the top of the stack, and a bit for any new value. The
 * high half is 0, or tells what lost it.
 */
final class Taint {
    /** The bytes of the stack at entry that are followed: a return address, and all that a job can push. */
    static final int STACK_BYTES = Node.ADDRESS_BYTES + MemoryMap.JOB_STACK_SIZE;

    static final int SOURCES = Cells.COUNT + STACK_BYTES;
    static final long GOOD = 1L << SOURCES;
    static final long LOST_AT_ENTRY = (1L << Integer.SIZE) | GOOD;

    private static final long LOW_HALF = (1L << Integer.SIZE) - 1;

    private Taint() {}

    static long ofSource(int source) {
        return 1L << source;
    }

    static long lostBy(Node node) {
        return ((node.index + 2L) << Integer.SIZE) | GOOD;
    }

    static boolean isLost(long taint) {
        return taint > LOW_HALF;
    }

    /** The node that lost it; null if the job started without it. */
    static @Nullable Node loser(long taint, Routine routine) {
        int index = (int) (taint >> Integer.SIZE) - 2;
        return index < 0 ? null : routine.nodes.get(index);
    }

    static int sources(long taint) {
        return (int) (taint & (GOOD - 1));
    }

    /** The same, once its loss has been reported. */
    static long forgiven(long taint) {
        return taint & LOW_HALF;
    }

    static long join(long one, long other) {
        return Math.max(one & ~LOW_HALF, other & ~LOW_HALF) | ((one | other) & LOW_HALF);
    }
}
