package jobcon.vm.debug.model;

import java.util.List;
import java.util.Optional;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.vm.core.FaultReport;

/**
 * Why and where the game is stopped.
 *
 * @param message a sentence for the user
 * @param address of the instruction to show: the next to run, the one that caused the stop, or the one at which the CPU
 *     waits
 * @param line the instruction's line, or that of a macro call that led to it; empty with no source
 * @param slot the job concerned, or {@link jobcon.spec.machine.JobSlots#NONE}
 * @param report of a fault or the watchdog
 * @param watchpointIds of the watchpoints that caused the stop
 */
public record StopEvent(
        Reason reason,
        String message,
        int address,
        Optional<SourceLine> line,
        int slot,
        Optional<FaultReport> report,
        List<Integer> watchpointIds) {
    public enum Reason {
        PAUSE,
        STEP,
        BREAKPOINT,
        WATCHPOINT,
        BRK,
        /** The job that a step was following has ended, or was killed. */
        JOB_ENDED,
        /** The run has reached the end that was set for it. */
        FINISHED,
        /** A replay has reached something that a playtest found, and that does not stop the machine by itself. */
        FINDING,
        /** Only a reset or a rewind can follow. */
        FAULT,
        /** Resuming resets the machine. */
        WATCHDOG
    }
}
