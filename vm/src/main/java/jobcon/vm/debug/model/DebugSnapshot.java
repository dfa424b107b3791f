package jobcon.vm.debug.model;

import java.util.List;
import java.util.Optional;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.vm.core.FaultReport;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.LogLine;

/**
 * An immutable snapshot of the debugged machine, for display.
 *
 * @param stop empty while the game runs. It is the same object for as long as the game stays at that stop
 * @param stepping whether the game is running to finish a step
 * @param now the same as {@code frame} and {@code cycle}, but also tells whether the frame has begun
 * @param start the earliest moment that can be revisited
 * @param end the latest such moment
 * @param memory all 64 KiB, as a read would give them
 * @param runningSlot the running job, or {@link jobcon.spec.machine.JobSlots#NONE}
 * @param callStack the call stack, innermost first
 * @param mainCallStack that of the code outside jobs
 * @param jobs all 80 slots
 * @param log the newest lines written before {@code now}, oldest first. Neither log is copied, so both must be immutable
 * @param laterLog the lines written between {@code now} and {@code end}
 */
public record DebugSnapshot(
        Cartridge cartridge,
        Optional<StopEvent> stop,
        boolean stepping,
        int frame,
        int cycle,
        Moment now,
        Moment start,
        Moment end,
        RegisterSnapshot registers,
        ImmutableBytes memory,
        int runningSlot,
        List<FaultReport.CallFrame> callStack,
        List<FaultReport.CallFrame> mainCallStack,
        List<JobSnapshot> jobs,
        List<BreakpointStatus> breakpoints,
        List<LogLine> log,
        List<LogLine> laterLog) {
    public DebugSnapshot {
        callStack = List.copyOf(callStack);
        mainCallStack = List.copyOf(mainCallStack);
        jobs = List.copyOf(jobs);
        breakpoints = List.copyOf(breakpoints);
    }

    public boolean running() {
        return stop.isEmpty();
    }

    /** The address wraps. */
    public int byteAt(int address) {
        return memory.get(address & 0xFFFF);
    }

    public int wordAt(int address) {
        return byteAt(address) | byteAt(address + 1) << 8;
    }
}
