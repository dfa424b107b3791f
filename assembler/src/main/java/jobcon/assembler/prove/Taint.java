package jobcon.assembler.prove;

import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/** The taint of a cell or stack byte, packed in a {@code long}. The low half is the set of sources that the value may derive from: the {@link Cells} at entry, then the top bytes of the stack at entry, then a bit for any new value. The high half is 0, or identifies the node that lost the value. */
final class Taint {
    /** The tracked bytes of the stack at entry: a return address, and all that a job can push. */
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

    /** The node that lost the value; null if it was lost from the start of the job. */
    static @Nullable Node loser(long taint, Routine routine) {
        int index = (int) (taint >> Integer.SIZE) - 2;
        return index < 0 ? null : routine.nodes.get(index);
    }

    static int sources(long taint) {
        return (int) (taint & (GOOD - 1));
    }

    /** Clears the lost mark, once the loss has been reported. */
    static long forgiven(long taint) {
        return taint & LOW_HALF;
    }

    static long join(long one, long other) {
        return Math.max(one & ~LOW_HALF, other & ~LOW_HALF) | ((one | other) & LOW_HALF);
    }
}
