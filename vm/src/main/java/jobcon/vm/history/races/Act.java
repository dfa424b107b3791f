package jobcon.vm.history.races;

import org.jspecify.annotations.Nullable;

/**
 * An instruction as it was run once.
 *
 * @param job null outside any job
 * @param turn counts the turns of the run
 */
record Act(@Nullable Life job, int kind, long turn, int pc, int frame, int cycle) {
    boolean isBy(@Nullable Life other) {
        return job != null && job.equals(other);
    }

    boolean isAfter(Act other) {
        return frame != other.frame ? frame > other.frame : cycle > other.cycle;
    }
}
