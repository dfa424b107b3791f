package jobcon.vm.history;

import java.util.Optional;
import java.util.function.Consumer;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;
import jobcon.vm.engine.FrameDriver;
import jobcon.vm.engine.FrameListener;
import jobcon.vm.engine.Moment;

/** Re-executes a recorded run on a private machine, with no picture, sound or saving. Not thread-safe. */
public final class Replayer {
    private final RecordedRun past;
    private final FrameDriver driver;
    private Machine machine;
    private Consumer<Machine> observer = fresh -> {};

    /** Starts at the run's first keyframe. */
    public Replayer(RecordedRun past) {
        this(past, new Machine(past.keyframes().get(0).cartridge()));
        jumpTo(past.keyframes().get(0));
    }

    /** Reuses a machine. The position is undefined until the first {@link #jumpTo}. */
    Replayer(RecordedRun past, Machine spare) {
        this.past = past;
        driver = new FrameDriver(past.input()::at, FrameListener.NONE);
        machine = spare;
    }

    /** The current machine. Crossing a hot swap replaces this object. */
    public Machine machine() {
        return machine;
    }

    public Moment now() {
        return Moment.of(machine);
    }

    /** Registers a callback that attaches probes or traps. It is called now, and again whenever the machine is replaced. */
    public void observe(Consumer<Machine> attach) {
        observer = attach;
        attach.accept(machine);
    }

    /** Restores a keyframe. A probe receives no events. */
    public void jumpTo(Keyframe keyframe) {
        Machine before = machine;
        machine = keyframe.restoredOn(machine);
        if (!machine.equals(before)) {
            observer.accept(machine);
        }
    }

    /** Seeks to an earlier or later moment, from a keyframe if that is quicker. A probe sees only the part that is executed. */
    public void goTo(Moment wanted) {
        Moment moment = past.clamp(wanted);
        Keyframe keyframe = past.keyframeFor(moment);
        if (moment.isBefore(now()) || now().isBefore(keyframe.moment())) {
            jumpTo(keyframe);
        }
        runTo(moment);
    }

    /** Runs forward to a moment, executing every instruction. Returns false if a probe stopped the machine first. */
    public boolean runTo(Moment wanted) {
        Moment moment = past.clamp(wanted);
        while (true) {
            Optional<Keyframe> next = past.interventionAfter(now());
            boolean arrived = runWithoutInterventionsTo(next.map(Keyframe::moment)
                    .filter(due -> due.isBefore(moment))
                    .orElse(moment));
            // The last instruction may overshoot the moment, and so reach a later intervention.
            if (next.isEmpty() || now().isBefore(next.get().moment())) {
                return arrived;
            }
            jumpTo(next.get());
            if (!arrived) {
                return false;
            }
        }
    }

    /** Like {@link #runTo}, but applies no interventions: at an intervention's moment, the machine is in its state from before the edit. */
    public boolean runWithoutInterventionsTo(Moment moment) {
        return driver.runTo(machine, moment) != Outcome.STOPPED;
    }
}
