package jobcon.ide.service.playtest.findings;

import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import jobcon.vm.analysis.races.RaceDetector;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Snapshot;
import org.jspecify.annotations.Nullable;

/** Waits for a sighting, with only the detector that its kind needs. */
final class SightingOracle implements Oracle {
    /** Makes the race detector watch each run from power-on. */
    static final int WHOLE_RUN = Integer.MAX_VALUE;

    private static final int TRACED_FRAME_COST = 4;

    private final Machine machine;
    private final Predicate<Sighting> wanted;
    private final Detectors detectors;
    private final boolean races;
    private int raceWindow = WHOLE_RUN;
    private int traceFrom;
    private @Nullable RaceDetector raceDetector;
    private @Nullable Sighting seen;

    SightingOracle(Machine machine, FindingKind kind, Predicate<Sighting> wanted) {
        this.machine = machine;
        this.wanted = wanted;
        races = kind == FindingKind.RACE;
        detectors = new Detectors(machine, Set.of(kind));
    }

    /** Limits the race detector to the last frames of each run, which is faster but may give false reports. */
    void setRaceWindow(int frames) {
        raceWindow = frames;
    }

    /** The sighting of the last run. */
    Optional<Sighting> seen() {
        return Optional.ofNullable(seen);
    }

    @Override
    public Machine machine() {
        return machine;
    }

    @Override
    public void start(Snapshot snapshot, int length) {
        detectors.rearm();
        machine.restore(snapshot);
        detectors.restored();
        raceDetector = null;
        seen = null;
        traceFrom = latestStart(length);
    }

    @Override
    public Verdict runFrame(FrameInput input) {
        if (races && raceDetector == null && machine.frame() >= traceFrom) {
            raceDetector = RaceSampler.watch(machine, this::notice);
        }
        boolean running =
                raceDetector == null ? detectors.runFrame(input) : RaceSampler.runFrame(machine, raceDetector, input);
        detectors.releaseOverruns();
        detectors.drain().forEach(this::notice);
        return Oracle.verdict(seen != null, running);
    }

    @Override
    public int latestStart(int length) {
        return races ? Math.max(0, length - raceWindow) : length;
    }

    @Override
    public int frameCost() {
        return raceDetector == null ? 1 : TRACED_FRAME_COST;
    }

    private void notice(Sighting sighting) {
        if (seen == null && wanted.test(sighting)) {
            seen = sighting;
        }
    }
}
