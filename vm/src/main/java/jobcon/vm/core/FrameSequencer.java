package jobcon.vm.core;

import java.util.Optional;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MachineTiming;
import jobcon.spec.machine.ResetCause;
import org.jspecify.annotations.Nullable;

/**
 * Sequences one frame: instructions, turns, waits and interrupts. The sequencer pauses only just before a step that
 * takes cycles, so a given frame and cycle has the same state however it was reached.
 */
final class FrameSequencer {
    private static final int YIELD_LENGTH = 1;
    private static final int YIELD_CYCLES = YIELD_LENGTH + Operation.YIELD.extraCycles();

    private final MachineComponents components;
    private final Cpu cpu;
    private final MachineClock clock;
    private final PredecodedProgram code;
    private final FastPath fastPath;
    private final InstructionExecutor executor;
    private final JobDispatcher dispatcher;
    private final ProbeHolder probeHolder;
    private final @Nullable TestHandover handover;

    final FaultReporter reporter;

    @Nullable
    FaultReport watchdogReport;

    private boolean inFrame;
    private @Nullable CpuFault fault;
    private int faultFrame;
    private int faultCycle;
    private int lastStateSize;

    FrameSequencer(MachineComponents components, DebugInfo debugInfo) {
        this.components = components;
        cpu = components.cpu;
        clock = components.clock;
        dispatcher = components.dispatcher;
        probeHolder = components.probeHolder;
        handover = components.handover;
        code = components.code;
        fastPath = components.fastPath;
        executor = new InstructionExecutor(components);
        reporter = new FaultReporter(components, debugInfo);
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
            while (fault == null && !probeHolder.stopWanted && clock.cycle < MachineTiming.CYCLES_PER_FRAME) {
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
        if (probeHolder.stopWanted) {
            probeHolder.stopWanted = false;
            if (fault == null && clock.cycle < MachineTiming.CYCLES_PER_FRAME) {
                applyZeroCycleChanges();
            }
            return Outcome.STOPPED;
        }
        components.voices.endFrame();
        clock.endFrame();
        inFrame = false;
        return fault == null ? Outcome.FRAME_DONE : Outcome.FAULT;
    }

    /** The machine's whole state. */
    byte[] save() {
        StateStream stream = StateStream.saving(lastStateSize);
        transfer(stream);
        byte[] state = stream.saved();
        lastStateSize = state.length;
        return state;
    }

    void transfer(StateStream stream) {
        components.transfer(stream);
        inFrame = stream.flag(inFrame);
        if (stream.flag(fault != null)) {
            CpuFault kept = fault == null ? new CpuFault(FaultCause.WATCHDOG, "") : fault;
            FaultCause cause = stream.choice(kept.reason, FaultCause.values());
            fault = new CpuFault(
                    cause,
                    stream.text(kept.detail, cause == FaultCause.CHECK_FAILED ? 0xFFFF : 0xFF),
                    stream.number(kept.kind, JobSlots.KINDS - 1));
            faultFrame = stream.bits(faultFrame);
            faultCycle = stream.bits(faultCycle);
        } else {
            fault = null;
            stream.require(components.turn.vblanks < MachineTiming.STUCK_TURN_VBLANKS, "a stuck job but no fault");
        }
    }

    /** Returns whether the watchdog reset the machine. */
    private boolean beginFrame(FrameInput input) {
        boolean starved = watchdogDue();
        inFrame = true;
        components.io.sample(input);
        if (clock.frame == 0) {
            return false;
        }
        if (starved) {
            watchdogReport = pendingWatchdogReport();
            components.reset(ResetCause.WATCHDOG);
            return true;
        }
        if (input.reset()) {
            fault = null;
            components.reset(ResetCause.BUTTON);
        } else if (fault == null) {
            clock.startVBlank();
            JobTurn turn = components.turn;
            if (turn.open() && !clock.watchdogOn() && ++turn.vblanks >= MachineTiming.STUCK_TURN_VBLANKS) {
                throw new CpuFault(FaultCause.STUCK_JOB, "the job has not yielded for 60 frames: a loop needs a yield");
            }
        }
        return false;
    }

    /** Performs the zero-cycle state changes, and returns whether an interrupt comes next. */
    private boolean applyZeroCycleChanges() {
        if (components.interrupts.due()) {
            return true;
        }
        switch (cpu.activity) {
            case RUNNING -> {}
            case WAITING_FOR_TIMER, WAITING_FOR_VBLANK -> components.interrupts.endWaitIfOver();
            case BETWEEN_TURNS -> dispatcher.seekTurn();
        }
        if (handover != null) {
            handover.startIfDue();
        }
        return false;
    }

    private @Nullable Outcome enterInterrupt() {
        probeHolder.probe.interruptBegins();
        if (handover != null) {
            handover.interruptBegins();
        }
        components.interrupts.enter();
        clock.advance(MachineTiming.INTERRUPT_FRAME_BYTES);
        probeHolder.switched();
        return null;
    }

    /** Advances by at least one step. Returns an outcome if the run must return now. */
    private @Nullable Outcome proceed(int stop, int idleStop) {
        int nextEvent = handover == null ? clock.nextEvent() : Math.min(clock.nextEvent(), handover.nextCheck());
        switch (cpu.activity) {
            case RUNNING -> {
                int limit = Math.min(stop, nextEvent);
                if (probeHolder.tracing ? runTraced(limit) : runTurns(limit)) {
                    return execute();
                }
            }
            case WAITING_FOR_TIMER, WAITING_FOR_VBLANK -> {
                int cycles = Math.min(idleStop, nextEvent) - clock.cycle;
                clock.advance(cycles);
                probeHolder.probe.waited(cycles);
            }
            case BETWEEN_TURNS -> {
                dispatcher.startTurn();
                clock.advance(MachineTiming.TURN_START_CYCLES);
                probeHolder.switched();
            }
        }
        return null;
    }

    /**
     * Runs code on the fast path until a cycle at most. A {@code yield} leads straight into the next turn, as long as
     * nothing can come between the two or see the difference. Returns whether the next step is an instruction for the
     * executor.
     */
    private boolean runTurns(int limit) {
        boolean canChainTurns =
                handover == null && !probeHolder.probe.seesTurns() && (clock.pending == 0 || cpu.masked);
        do {
            clock.advance(fastPath.run(limit - clock.cycle, null));
            if (clock.cycle >= limit) {
                return false;
            }
            if (canChainTurns
                    && code.isPlainYield(cpu.pc)
                    && clock.cycle + YIELD_CYCLES < limit
                    && dispatcher.canYield()) {
                cpu.instructions++;
                // No timer tick comes before the limit.
                clock.cycle += YIELD_CYCLES;
                if (!dispatcher.yieldToNextTurn(cpu.pc + YIELD_LENGTH)) {
                    return false;
                }
                clock.advance(MachineTiming.TURN_START_CYCLES);
            } else if (!code.decodeFrom(cpu.pc)) {
                return true;
            }
        } while (clock.cycle < limit);
        return false;
    }

    /** Like {@link #runTurns}, while tracing. */
    private boolean runTraced(int limit) {
        clock.advance(probeHolder.runTraced(fastPath, limit - clock.cycle));
        return clock.cycle < limit;
    }

    private @Nullable Outcome execute() {
        boolean probed = probeHolder.tracing || code.trapped(cpu.pc);
        if (probed) {
            probeHolder.probe.before(cpu.pc);
            if (probeHolder.stopWanted) {
                return null;
            }
        }
        int slot = components.turn.slot;
        clock.advance(executor.execute());
        if (slot != components.turn.slot) {
            probeHolder.probe.turnEnded(slot);
        }
        if (probed) {
            probeHolder.probe.after();
        }
        IoPage io = components.io;
        if (io.resetRequested) {
            components.reset(ResetCause.PROGRAM);
        }
        if (io.exitRequested) {
            io.exitRequested = false;
            return Outcome.EXIT;
        }
        return null;
    }
}
