package jobcon.vm.engine;

import java.util.function.IntFunction;
import jobcon.spec.machine.MachineTiming;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;

/**
 * The frame loop: feeds a machine its input and runs it, reporting events to a {@link FrameListener}. Live play,
 * replays, headless runs and the web page all use this loop, so they run a game identically.
 *
 * <p>The driver allocates nothing and keeps no state of a run. Each call takes the machine, because a hot swap replaces
 * that object.
 */
public final class FrameDriver {
    private final IntFunction<FrameInput> inputs;
    private final FrameListener listener;

    /** @param inputs called once per frame, with the frame's number, just before the frame begins */
    public FrameDriver(IntFunction<FrameInput> inputs, FrameListener listener) {
        this.inputs = inputs;
        this.listener = listener;
    }

    /**
     * Runs the next frame, or the rest of the current frame.
     *
     * @return {@code FRAME_DONE} or {@code FAULT} if the frame finished; {@code STOPPED} if a probe stopped the
     *     machine; {@code EXIT} or {@code WATCHDOG} if the listener chose not to continue
     */
    public Outcome runFrame(Machine machine) {
        return runToCycle(machine, MachineTiming.CYCLES_PER_FRAME);
    }

    /**
     * Runs to a moment, through any number of frames. Frames also pass while the CPU is halted by a fault.
     *
     * @return as for {@link #runFrame}; or {@code PAUSED} if the moment is inside a frame, or was already reached
     */
    public Outcome runTo(Machine machine, Moment target) {
        Outcome outcome = Outcome.PAUSED;
        while (target.isAheadOf(machine)) {
            outcome = machine.frame() == target.frame() ? runToCycle(machine, target.cycle()) : runFrame(machine);
            if (!machine.betweenFrames()) {
                break;
            }
        }
        return outcome;
    }

    private Outcome runToCycle(Machine machine, int cycle) {
        // The machine ignores the input when it resumes inside a frame.
        FrameInput input = FrameInput.NONE;
        if (machine.betweenFrames()) {
            input = inputs.apply(machine.frame());
            listener.frameBegins(machine, input);
        }
        // EXIT and WATCHDOG return before the machine's zero-cycle work is done, so resume even at the target cycle.
        Outcome outcome;
        do {
            outcome = machine.runTo(input, cycle);
        } while ((outcome == Outcome.EXIT && listener.exited(machine))
                || (outcome == Outcome.WATCHDOG && listener.watchdogReset(machine)));
        listener.reached(machine);
        return outcome;
    }
}
