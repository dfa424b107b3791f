package jobcon.ide.service.playtest.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.analysis.races.RaceDetector;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;
import jobcon.vm.core.Snapshot;
import jobcon.vm.engine.Moment;

/**
 * Replays part of a run under the race detector, which is too slow to watch a whole search. Not thread-safe.
 *
 * <p>A detector that starts at a snapshot has not seen the earlier accesses, so it can report what a run from power-on
 * would not. {@link FindingLog} drops those reports.
 */
public final class RaceSampler {
    private final Machine machine;

    public RaceSampler(Cartridge cartridge) {
        machine = new Machine(cartridge);
        machine.setTranslationThreshold(Machine.NEVER_TRANSLATE);
    }

    /**
     * @param start taken between frames
     * @param inputs by the frame's number from power-on
     * @param frames how many to run
     */
    public List<Sighting> replay(Snapshot start, IntFunction<FrameInput> inputs, int frames) {
        machine.restore(start);
        int endFrame = machine.frame() + frames;
        List<Sighting> sightings = new ArrayList<>();
        RaceDetector detector = watch(machine, sightings::add);
        boolean running = true;
        while (running && machine.frame() < endFrame) {
            running = runFrame(machine, detector, inputs.apply(machine.frame()));
        }
        return sightings;
    }

    static RaceDetector watch(Machine machine, Consumer<Sighting> listener) {
        // After a fault the detector makes its last reports between frames.
        return RaceDetector.watch(
                machine,
                race -> listener.accept(Sighting.of(race, Moment.of(machine).framesBegun() - 1)));
    }

    /** Returns false if the program has stopped. */
    static boolean runFrame(Machine machine, RaceDetector detector, FrameInput input) {
        boolean running = machine.runFrame(input) == Outcome.FRAME_DONE;
        if (!running) {
            detector.programStopped();
        }
        return running;
    }
}
