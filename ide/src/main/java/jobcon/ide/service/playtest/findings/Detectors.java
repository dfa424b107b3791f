package jobcon.ide.service.playtest.findings;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jobcon.spec.machine.MachineTiming;
import jobcon.vm.analysis.bounds.BoundsChecker;
import jobcon.vm.analysis.profile.LoadMeter;
import jobcon.vm.core.FaultReport.CallFrame;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;
import jobcon.vm.engine.Moment;
import org.jspecify.annotations.Nullable;

/**
 * Runs a machine with the detectors that cost little: of faults, watchdog resets, failed checks, bounds violations and
 * overruns. Each {@linkplain Sighting#key key} is reported once. Races need a {@link RaceSampler}.
 *
 * <p>The detectors set traps, which no other probe of the machine may clear.
 */
public final class Detectors {
    /** How long a program may take to reach its first wait before that counts as an overrun. */
    private static final int MOST_START_UP_FRAMES = MachineTiming.FRAMES_PER_SECOND;

    private final Machine machine;
    private final List<Sighting> undrained = new ArrayList<>();
    private final Set<String> reported = new HashSet<>();
    /** The latest overruns in a row. They wait, because a hang begins with overruns and is reported as what it is. */
    private final List<Sighting> heldOverruns = new ArrayList<>();

    private final boolean bounds;
    private final @Nullable LoadMeter meter;
    private final int startUpFrames;

    /** Adds the detectors to any probe that the machine already has. */
    public Detectors(Machine machine) {
        this(machine, EnumSet.allOf(FindingKind.class));
    }

    /** @param wanted the kinds that are worth a probe. Those that stop the machine are always reported */
    Detectors(Machine machine, Set<FindingKind> wanted) {
        this.machine = machine;
        bounds = wanted.contains(FindingKind.BOUNDS);
        watchBounds();
        boolean overruns = wanted.contains(FindingKind.OVERRUN);
        meter = overruns ? new LoadMeter(machine) : null;
        startUpFrames = overruns ? startUpFrames(new Machine(machine.cartridge())) : 0;
    }

    /** Call this after each restore of the machine, whose snapshot must have been taken between frames. */
    public void restored() {
        heldOverruns.clear();
        if (meter != null) {
            meter.restored();
        }
    }

    /** Returns false if the program has faulted, exited or been reset by the watchdog, any of which ends a headless run. */
    public boolean runFrame(FrameInput input) {
        Outcome outcome = machine.runFrame(input);
        switch (outcome) {
            case FAULT -> report(Sighting.of(machine.fault().orElseThrow()));
            case WATCHDOG -> report(Sighting.of(machine.watchdogReport().orElseThrow()));
            case FRAME_DONE -> {
                boolean overrun = meter != null && meter.frameEnded() && machine.frame() > startUpFrames;
                if (overrun) {
                    heldOverruns.add(overrun());
                }
                if (!overrun || heldOverruns.size() > MachineTiming.STUCK_TURN_VBLANKS) {
                    releaseOverruns();
                }
            }
            case EXIT, PAUSED, STOPPED -> releaseOverruns();
        }
        return outcome == Outcome.FRAME_DONE;
    }

    /** The sightings since the last call. */
    public List<Sighting> drain() {
        if (undrained.isEmpty()) {
            return List.of();
        }
        List<Sighting> drained = List.copyOf(undrained);
        undrained.clear();
        return drained;
    }

    /** Reports the overruns that are held back. */
    void releaseOverruns() {
        if (!heldOverruns.isEmpty()) {
            heldOverruns.forEach(this::report);
            heldOverruns.clear();
        }
    }

    /** Lets every sighting be reported again. The machine must have no other probe. */
    void rearm() {
        reported.clear();
        machine.debugPort().detach();
        if (meter != null) {
            machine.debugPort().add(meter);
        }
        watchBounds();
    }

    private void watchBounds() {
        if (bounds) {
            BoundsChecker.watch(machine, violation -> report(Sighting.of(violation)));
        }
    }

    /** Where a frame ends says little about what took its time, so the key is coarse. {@link FrameProfile} refines it. */
    private Sighting overrun() {
        List<CallFrame> calls = machine.debugPort().callStack();
        String place = machine.debugPort()
                .runningJob()
                .map(job -> "kind " + job.kind())
                .orElseGet(() -> calls.get(Math.max(0, calls.size() - 2)).block());
        return Sighting.overrun(place, new Moment(machine.frame() - 1, 0), calls, "");
    }

    private void report(Sighting sighting) {
        if (reported.add(sighting.key())) {
            undrained.add(sighting);
        }
    }

    /** The frames that pass before the program first waits. Nobody sees these as a slowdown. */
    private static int startUpFrames(Machine fresh) {
        LoadMeter meter = new LoadMeter(fresh);
        int frames = 0;
        while (frames < MOST_START_UP_FRAMES
                && fresh.runFrame(FrameInput.NONE) == Outcome.FRAME_DONE
                && meter.frameEnded()) {
            frames++;
        }
        return frames;
    }
}
