package jobcon.vm.core;

import java.util.Arrays;
import jobcon.spec.machine.JobSlots;

/**
 * Bit sets of the jobs' first slots, by kind and by group, with which {@code next} finds a job without a scan. The
 * {@link JobTable} keeps the index equal to its own contents.
 */
final class JobIndex {
    /** A set is made of ints, because a long is slow in the browser. */
    private static final int WORDS = (JobSlots.COUNT + Integer.SIZE - 1) / Integer.SIZE;

    // The sets are numbered: one for each kind, one for each bit of a group mask, and one of all jobs.
    private static final int FIRST_GROUP = JobSlots.KINDS;
    private static final int ALL = FIRST_GROUP + Byte.SIZE;

    private final int[] sets = new int[(ALL + 1) * WORDS];

    void clear() {
        Arrays.fill(sets, 0);
    }

    /** Adds a job that is not in the index, or removes one that is. */
    void toggle(int job, int kind, int groups) {
        toggle(job, ALL);
        toggle(job, kind);
        for (int rest = groups; rest != 0; rest &= rest - 1) {
            toggle(job, FIRST_GROUP + Integer.numberOfTrailingZeros(rest));
        }
    }

    int nextJob(int from) {
        return next(from, ALL);
    }

    int nextOfKind(int from, int kind) {
        return next(from, kind);
    }

    int nextInGroup(int from, int mask) {
        int first = JobSlots.NONE;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            first = Math.min(first, next(from, FIRST_GROUP + Integer.numberOfTrailingZeros(rest)));
        }
        return first;
    }

    private void toggle(int job, int set) {
        sets[set * WORDS + (job >> 5)] ^= 1 << job;
    }

    private int next(int from, int set) {
        int wanted = -1 << from;
        for (int word = from >> 5; word < WORDS; word++) {
            int found = sets[set * WORDS + word] & wanted;
            if (found != 0) {
                return word * Integer.SIZE + Integer.numberOfTrailingZeros(found);
            }
            wanted = -1;
        }
        return JobSlots.NONE;
    }
}
