package jobcon.vm.history;

import java.util.Optional;
import java.util.function.Consumer;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;
import jobcon.vm.engine.FrameDriver;
import jobcon.vm.engine.FrameListener;

/** A machine of its own that goes through a past again. Nothing is drawn, heard or saved. One thread uses it. */
public final class Replay {
    private final RecordedRun past;
    private final FrameDriver driver;
    private Machine machine;
    private Consumer<Machine> observer = fresh -> {};

    /** It stands at the start of the past. */
    public Replay(RecordedRun past) {
        this(past, new Machine(past.keyframes().get(0).cartridge()));
        jumpTo(past.keyframes().get(0));
    }

    /** It stands nowhere in the past until it has jumped to a keyframe. */
    Replay(RecordedRun past, Machine spare) {
        this.past = past;
        driver = new FrameDriver(past.input()::at, FrameListener.NONE);
        machine = spare;
    }

    /** A swap of the cartridge makes this another object. */
    public Machine machine() {
        return machine;
    }

    public Moment now() {
        return Moment.of(machine);
    }

    /** Has a probe or a trap set: on the machine now, and on each that takes its place. */
    public void observe(Consumer<Machine> attach) {
        observer = attach;
        attach.accept(machine);
    }

    /** Goes to a keyframe at once. A probe hears nothing. */
    public void jumpTo(Keyframe keyframe) {
        Machine before = machine;
        machine = keyframe.restoredOn(machine);
        if (!machine.equals(before)) {
            observer.accept(machine);
        }
    }

    /** Goes to a moment, earlier or later, by the shortest way. A probe hears the last stretch. */
    public void goTo(Moment wanted) {
        Moment moment = past.clamp(wanted);
        Keyframe keyframe = past.keyframeFor(moment);
        if (moment.isBefore(now()) || now().isBefore(keyframe.moment())) {
            jumpTo(keyframe);
        }
        runTo(moment);
    }

    /** Runs on to a moment, skipping nothing. Gives false if a probe stopped it first. */
    public boolean runTo(Moment wanted) {
        Moment moment = past.clamp(wanted);
        while (true) {
            Optional<Keyframe> next = past.interventionAfter(now());
            boolean arrived = runUndisturbedTo(next.map(Keyframe::moment)
                    .filter(due -> due.isBefore(moment))
                    .orElse(moment));
            // The last instruction may run over the moment, and so reach an intervention that comes after it.
            if (next.isEmpty() || now().isBefore(next.get().moment())) {
                return arrived;
            }
            jumpTo(next.get());
            if (!arrived) {
                return false;
            }
        }
    }

    /** The same, but leaves out the interventions on the way: at one, the machine is as it was just before it. */
    public boolean runUndisturbedTo(Moment moment) {
        return driver.runTo(machine, moment) != Outcome.STOPPED;
    }
}
