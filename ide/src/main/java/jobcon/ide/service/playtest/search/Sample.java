package jobcon.ide.service.playtest.search;

import java.util.List;
import jobcon.vm.core.Snapshot;

/**
 * A moment of a run at which something may be new. The archive decides what is.
 *
 * @param visits the cells that the run entered for the first time
 * @param code the addresses of instructions that this thread had not run before
 * @param features the values and job counts that this thread had not seen before
 * @param approaches the comparisons that came closer to flipping than this thread had seen
 */
record Sample(
        Snapshot snapshot,
        int frame,
        int controls,
        Vitals vitals,
        List<Visit> visits,
        List<Integer> code,
        List<Feature> features,
        List<Approach> approaches) {
    /** @param weight how much a new cell of this sort deserves to be chosen */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Visit(Track track, long[] level, long key, double weight) {}

    /**
     * @param id below {@link #COUNT}
     * @param variable the index of the variable that has a new value, or {@link Task#NO_COUNTER}
     */
    record Feature(int id, int variable) {
        static final int COUNT = 1 << 19;
    }

    record Approach(int address, int distance) {}
}
