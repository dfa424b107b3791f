package jobcon.vm.analysis.races;

import java.util.Arrays;
import jobcon.spec.machine.JobSlots;
import org.jspecify.annotations.Nullable;

/** The job in each slot, and when the program last checked what the slot holds. */
final class JobLifetimes {
    /** By slot: the job that has it, or had it last. */
    private final @Nullable JobLifetime[] jobs = new JobLifetime[JobSlots.COUNT];

    /**
     * By slot: the last turn that read the slot's {@code JOB_KIND}, which revalidates that turn's references to the
     * job.
     */
    private final long[] checkedIn = new long[JobSlots.COUNT];

    void add(JobLifetime job) {
        Arrays.fill(jobs, job.slot, job.slot + job.slots, job);
    }

    void clear() {
        Arrays.fill(jobs, null);
    }

    /** The job that has a slot, or had it last. Null if there was none, or if the number is not a slot's. */
    @Nullable
    JobLifetime lastIn(int slot) {
        return slot < JobSlots.COUNT ? jobs[slot] : null;
    }

    void kindWasRead(int slot, long turn) {
        if (slot < JobSlots.COUNT) {
            checkedIn[slot] = turn;
        }
    }

    boolean wasKindRead(int slot, long turn) {
        return checkedIn[slot] == turn;
    }
}
