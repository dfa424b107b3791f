package jobcon.ide.service.playtest.findings;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.replay.InputRecording;
import jobcon.vm.saves.SavedData;

/**
 * Turns sightings into findings, one for each bug. It verifies each from power-on, and shortens its input. The same
 * calls in the same order give the same findings. Not thread-safe.
 */
public final class FindingLog {
    /** Shortening may cost as much as this many runs of the input, within the limits below, in frames. */
    private static final int BUDGET_RUNS = 70;

    private static final int LEAST_BUDGET = 60_000;
    private static final int MOST_BUDGET = 400_000;
    private static final int MOST_WARNING_BUDGET = 60_000;

    /** Later findings of a kind get less and less of the budget, so that a game with many bugs is still searched. */
    private static final int FINDINGS_AT_FULL_BUDGET = 4;

    /** How often a sighting that a run from power-on did not show is tried again, with another input. */
    private static final int MOST_ATTEMPTS = 3;

    /** While a race's input is shortened, the detector starts this many frames before the race's first event. */
    private static final int RACE_LEAD_FRAMES = 60;

    private final Cartridge cartridge;
    private final SourcePaths paths;
    private final BooleanSupplier stopRequested;
    private final List<Finding> findings = new ArrayList<>();
    private final Set<String> settled = new HashSet<>();
    private final Map<String, Integer> attempts = new HashMap<>();
    private boolean keepSwitches;

    /**
     * @param stopRequested once this is true, inputs are still verified but no longer shortened
     */
    public FindingLog(Cartridge cartridge, SourcePaths paths, BooleanSupplier stopRequested) {
        this.cartridge = cartridge;
        this.paths = paths;
        this.stopRequested = stopRequested;
    }

    /** Keeps shortening from clearing the switches, because the user has chosen them. */
    public void keepSwitches() {
        keepSwitches = true;
    }

    public List<Finding> findings() {
        return List.copyOf(findings);
    }

    /** False if {@link #confirm} would ignore the sighting, which saves making its recording. */
    public boolean isNew(Sighting sighting) {
        return !settled.contains(sighting.key()) && attempts.getOrDefault(sighting.key(), 0) < MOST_ATTEMPTS;
    }

    /**
     * @param recording the input from power-on that led to the sighting
     * @return empty if the bug is already known, or a run from power-on does not show it
     */
    public Optional<Finding> confirm(Sighting sighting, InputRecording recording) {
        if (!isNew(sighting)) {
            return Optional.empty();
        }
        attempts.merge(sighting.key(), 1, Integer::sum);
        Optional<Reproduction> first = reproduce(sighting, recording);
        if (first.isEmpty()) {
            return Optional.empty();
        }
        Result whole = first.get().result();
        boolean known = !settled.add(whole.sighting().key());
        settled.add(sighting.key());
        if (known) {
            return Optional.empty();
        }
        Result best = shorten(first.get())
                .filter(shortened ->
                        shortened.sighting().key().equals(whole.sighting().key()))
                .orElse(whole);
        Finding finding = Finding.of(best.sighting(), paths, recordingOf(best.input(), recording));
        findings.add(finding);
        return Optional.of(finding);
    }

    /** A shorter input that ends with the first frame after which the goal holds. */
    public InputRecording goalRecording(InputRecording recording, Predicate<Machine> goal) {
        CandidateRunner runner = new CandidateRunner(new GoalOracle(powerOn(recording), goal));
        if (!runner.passesFromPowerOn(frames(recording, recording.frames()))) {
            // The goal held at power-on, before any frame.
            return recording;
        }
        new InputShortener(runner, keepSwitches, stopRequested).shorten(budget(runner.spent(), MOST_BUDGET));
        return recordingOf(runner.best(), recording);
    }

    private record Result(Sighting sighting, List<FrameInput> input) {}

    /** A run from power-on that has just shown a sighting. */
    private final class Reproduction {
        final SightingOracle oracle;
        final CandidateRunner runner;

        Reproduction(Sighting sighting, InputRecording recording) {
            oracle = new SightingOracle(powerOn(recording), sighting.kind(), other -> resembles(sighting, other));
            runner = new CandidateRunner(oracle);
        }

        Result result() {
            return new Result(blame(oracle.seen().orElseThrow()), runner.best());
        }

        /** Gives an overrun or a hang the place that the frame's profile shows. */
        private Sighting blame(Sighting sighting) {
            if (sighting.kind() == FindingKind.OVERRUN) {
                return profile(sighting.frames() - 1).overrun();
            }
            return sighting.evidence().hang()
                    ? sighting.withKey(sighting.kind() + " in "
                            + profile(sighting.frames() - 2).loopingBlock())
                    : sighting;
        }

        private FrameProfile profile(int frame) {
            return new FrameProfile(runner.machineBefore(frame), runner.best().get(frame));
        }
    }

    private Optional<Reproduction> reproduce(Sighting sighting, InputRecording recording) {
        Reproduction run = new Reproduction(sighting, recording);
        return run.runner.passesFromPowerOn(frames(recording, sighting.frames())) ? Optional.of(run) : Optional.empty();
    }

    private Optional<Result> shorten(Reproduction run) {
        Sighting sighting = run.oracle.seen().orElseThrow();
        List<FrameInput> whole = run.runner.best();
        run.oracle.setRaceWindow(sighting.frames() - sighting.evidence().firstFrame() + RACE_LEAD_FRAMES);
        new InputShortener(run.runner, keepSwitches, stopRequested)
                .shorten(budgetFor(sighting.kind(), run.runner.spent()));
        run.oracle.setRaceWindow(SightingOracle.WHOLE_RUN);
        return !run.runner.best().equals(whole) && run.runner.passesFromPowerOn(run.runner.best())
                ? Optional.of(run.result())
                : Optional.empty();
    }

    private long budgetFor(FindingKind kind, long runCost) {
        long full = budget(runCost, kind.isError() ? MOST_BUDGET : MOST_WARNING_BUDGET);
        long earlier =
                findings.stream().filter(finding -> finding.kind() == kind).count();
        return full * FINDINGS_AT_FULL_BUDGET / Math.max(FINDINGS_AT_FULL_BUDGET, earlier + 1);
    }

    private static long budget(long runCost, int most) {
        return Math.min(most, Math.max(LEAST_BUDGET, BUDGET_RUNS * runCost));
    }

    /** A hang may be noticed at any line of its loop, so only its callers are compared. */
    private static boolean resembles(Sighting sighting, Sighting other) {
        if (!sighting.evidence().hang() || !other.evidence().hang()) {
            return sighting.key().equals(other.key());
        }
        return sighting.kind() == other.kind() && outermostBlock(sighting).equals(outermostBlock(other));
    }

    private static String outermostBlock(Sighting sighting) {
        return sighting.evidence()
                .callStack()
                .get(sighting.evidence().callStack().size() - 1)
                .block();
    }

    private Machine powerOn(InputRecording recording) {
        return new Machine(cartridge, savedData(recording));
    }

    private ImmutableBytes savedData(InputRecording recording) {
        return recording.savedDataFor(cartridge).orElse(SavedData.BLANK);
    }

    private static List<FrameInput> frames(InputRecording recording, int count) {
        return IntStream.range(0, count).mapToObj(recording::at).toList();
    }

    /** The recording always has saved data, if only zeros, so that the user's own cannot change a replay. */
    private InputRecording recordingOf(List<FrameInput> frames, InputRecording original) {
        List<InputRecording.Change> changes = new ArrayList<>();
        for (int frame = 0; frame < frames.size(); frame++) {
            InputRecording.append(changes, frame, frames.get(frame));
        }
        return new InputRecording(
                changes, frames.size(), Optional.of(savedData(original)), original.savedNamesFor(cartridge));
    }
}
