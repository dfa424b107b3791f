package jobcon.vm.analysis.races;

import org.jspecify.annotations.Nullable;

/**
 * One execution of an instruction.
 *
 * @param job null outside any job
 * @param turn the turn's sequence number in the run
 */
record ExecutedInstruction(@Nullable JobLifetime job, int kind, long turn, int pc, int frame, int cycle) {
    boolean isBy(@Nullable JobLifetime other) {
        return job != null && job.equals(other);
    }

    boolean isAfter(ExecutedInstruction other) {
        return frame != other.frame ? frame > other.frame : cycle > other.cycle;
    }
}
