package jobcon.vm.core;

import java.util.Optional;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MachineTiming;
import jobcon.spec.machine.ResetCause;
import org.jspecify.annotations.Nullable;

/**
 * Sequences one frame: instructions, turns, waits and interrupts. The sequencer pauses only just before a step that
 * takes cycles, so a given frame and cycle has the same state however it was reached.
 */
final class FrameSequencer {
    private final MachineComponents board;
    private final Cpu cpu;
    private final MachineClock clock;
    private final FastInterpreter interpreter;
    private final InstructionExecutor executor;
    private final ProbeHolder tap;

    final FaultReporter reporter;

    @Nullable
    FaultReport watchdogReport;

    private boolean inFrame;
    private @Nullable CpuFault fault;
    private int faultFrame;
    private int faultCycle;

    FrameSequencer(MachineComponents board, DebugInfo debugInfo) {
        this.board = board;
        cpu = board.cpu;
        clock = board.clock;
        tap = board.tap;
        interpreter = new FastInterpreter(cpu, board.stack, board.code);
        executor = new InstructionExecutor(board);
        reporter = new FaultReporter(board, debugInfo);
    }

    boolean inFrame() {
        return inFrame;
    }

    Optional<FaultReport> faultReport() {
        return fault == null ? Optional.empty() : Optional.of(reporter.report(fault, faultFrame, faultCycle));
    }

    boolean watchdogDue() {
        return !inFrame && fault == null && clock.watchdogRunsOutAtNextVBlank();
    }

    FaultReport pendingWatchdogReport() {
        CpuFault starved = new CpuFault(FaultCause.WATCHDOG, "WATCHDOG was not written for 8 frames");
        return reporter.report(starved, clock.frame, clock.cycle);
    }

    /**
     * Runs until the frame ends, or the clock reaches {@code stop}.
     *
     * @param idleStop replaces {@code stop} while the CPU is idle
     */
    Outcome run(FrameInput input, int stop, int idleStop) {
        try {
            if (!inFrame && beginFrame(input)) {
                return Outcome.WATCHDOG;
            }
            while (fault == null && !tap.stopWanted && clock.cycle < MachineTiming.CYCLES_PER_FRAME) {
                boolean interrupt = applyZeroCycleChanges();
                if (clock.cycle >= stop) {
                    return Outcome.PAUSED;
                }
                Outcome outcome = interrupt ? enterInterrupt() : proceed(stop, idleStop);
                if (outcome != null) {
                    return outcome;
                }
            }
        } catch (CpuFault thrown) {
            fault = thrown;
            faultFrame = clock.frame;
            faultCycle = clock.cycle;
        }
        if (tap.stopWanted) {
            tap.stopWanted = false;
            if (fault == null && clock.cycle < MachineTiming.CYCLES_PER_FRAME) {
                applyZeroCycleChanges();
            }
            return Outcome.STOPPED;
        }
        board.voices.endFrame();
        clock.endFrame();
        inFrame = false;
        return fault == null ? Outcome.FRAME_DONE : Outcome.FAULT;
    }

    void transfer(StateStream stream) {
        board.transfer(stream);
        inFrame = stream.flag(inFrame);
        if (stream.flag(fault != null)) {
            CpuFault kept = fault == null ? new CpuFault(FaultCause.WATCHDOG, "") : fault;
            fault = new CpuFault(
                    stream.choice(kept.reason, FaultCause.values()),
                    stream.text(kept.detail),
                    stream.number(kept.kind, JobSlots.KINDS - 1));
            faultFrame = stream.bits(faultFrame);
            faultCycle = stream.bits(faultCycle);
        } else {
            fault = null;
            stream.require(board.turn.vblanks < MachineTiming.STUCK_TURN_VBLANKS, "a stuck job but no fault");
        }
    }

    /** Returns whether the watchdog reset the machine. */
    private boolean beginFrame(FrameInput input) {
        boolean starved = watchdogDue();
        inFrame = true;
        board.io.sample(input);
        if (clock.frame == 0) {
            return false;
        }
        if (starved) {
            watchdogReport = pendingWatchdogReport();
            board.reset(ResetCause.WATCHDOG);
            return true;
        }
        if (input.reset()) {
            fault = null;
            board.reset(ResetCause.BUTTON);
        } else if (fault == null) {
            clock.startVBlank();
            JobTurn turn = board.turn;
            if (turn.open() && !clock.watchdogOn() && ++turn.vblanks >= MachineTiming.STUCK_TURN_VBLANKS) {
                throw new CpuFault(
                        FaultCause.STUCK_JOB, "the job has not given way for 60 frames: a loop needs a yield");
            }
        }
        return false;
    }

    /** Performs the zero-cycle state changes, and returns whether an interrupt comes next. */
    private boolean applyZeroCycleChanges() {
        if (board.interrupts.due()) {
            return true;
        }
        switch (cpu.activity) {
            case RUNNING -> {}
            case WAITING_FOR_TIMER, WAITING_FOR_VBLANK -> board.interrupts.endWaitIfOver();
            case BETWEEN_TURNS -> board.dispatcher.seekTurn();
        }
        return false;
    }

    private @Nullable Outcome enterInterrupt() {
        tap.probe.interruptBegins();
        board.interrupts.enter();
        clock.advance(MachineTiming.INTERRUPT_FRAME_BYTES);
        tap.switched();
        return null;
    }

    /** Advances by at least one step. Returns an outcome if the run must return now. */
    private @Nullable Outcome proceed(int stop, int idleStop) {
        switch (cpu.activity) {
            case RUNNING -> {
                int budget = Math.min(stop, clock.nextEvent()) - clock.cycle;
                int spent = tap.tracing ? 0 : interpreter.run(budget);
                clock.advance(spent);
                if (spent < budget) {
                    return execute();
                }
            }
            case WAITING_FOR_TIMER, WAITING_FOR_VBLANK ->
                clock.advance(Math.min(idleStop, clock.nextEvent()) - clock.cycle);
            case BETWEEN_TURNS -> {
                board.dispatcher.startTurn();
                clock.advance(MachineTiming.TURN_START_CYCLES);
                tap.switched();
            }
        }
        return null;
    }

    private @Nullable Outcome execute() {
        boolean probed = tap.tracing || board.code.trapped(cpu.pc);
        if (probed) {
            tap.probe.before(cpu.pc);
            if (tap.stopWanted) {
                return null;
            }
        }
        int slot = board.turn.slot;
        clock.advance(executor.execute());
        if (slot != board.turn.slot) {
            tap.probe.turnEnded(slot);
        }
        if (probed) {
            tap.probe.after();
        }
        IoPage io = board.io;
        if (io.resetRequested) {
            board.reset(ResetCause.PROGRAM);
        }
        if (io.exitRequested) {
            io.exitRequested = false;
            return Outcome.EXIT;
        }
        return null;
    }
}
