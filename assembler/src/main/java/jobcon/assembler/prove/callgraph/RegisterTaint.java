package jobcon.assembler.prove.callgraph;

import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/**
 * The taint of a cell or stack byte, packed in a {@code long}. The low half is the set of sources that the value may
 * derive from: the {@link RegisterCells} at entry, then the top bytes of the stack at entry, then a bit for any new
 * value. The high half is 0, or identifies the node that lost the value.
 */
public final class RegisterTaint {
    /** The tracked bytes of the stack at entry: a return address, and all that a job can push. */
    static final int STACK_BYTES = RoutineNode.ADDRESS_BYTES + MemoryMap.JOB_STACK_SIZE;

    static final int SOURCES = RegisterCells.COUNT + STACK_BYTES;
    public static final long VALID = 1L << SOURCES;
    public static final long LOST_AT_ENTRY = (1L << Integer.SIZE) | VALID;

    private static final long LOW_HALF = (1L << Integer.SIZE) - 1;

    private RegisterTaint() {}

    static long ofSource(int source) {
        return 1L << source;
    }

    public static long lostBy(RoutineNode node) {
        return ((node.index + 2L) << Integer.SIZE) | VALID;
    }

    public static boolean isLost(long taint) {
        return taint > LOW_HALF;
    }

    /** The node that lost the value; null if it was lost from the start of the job. */
    public static @Nullable RoutineNode losingNode(long taint, Routine routine) {
        int index = (int) (taint >> Integer.SIZE) - 2;
        return index < 0 ? null : routine.nodes.get(index);
    }

    public static int sources(long taint) {
        return (int) (taint & (VALID - 1));
    }

    /** Clears the lost mark, once the loss has been reported. */
    public static long withoutLoss(long taint) {
        return taint & LOW_HALF;
    }

    public static long join(long one, long other) {
        return Math.max(one & ~LOW_HALF, other & ~LOW_HALF) | ((one | other) & LOW_HALF);
    }
}
