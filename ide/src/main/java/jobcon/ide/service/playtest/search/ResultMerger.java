package jobcon.ide.service.playtest.search;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Merges the results of runs into the archive: it decides what is new, and which state each cell keeps. */
final class ResultMerger {
    private static final long[] ONLY_LEVEL = {};
    private static final double RESERVE_WEIGHT = 1.0 / 1024;
    private static final double CODE_WEIGHT = 16;
    private static final double QUIET_VALUE_WEIGHT = 4;
    private static final double NOISY_VALUE_WEIGHT = 1.0 / 8;
    /** A state from which this many runs in a row found nothing may be a dead end, and gives way to any other. */
    private static final int MAX_FAILURES = 5;
    /** A state that is this much sooner than its cell's renews the cell, so that the gain spreads. */
    private static final int MUCH_SOONER_FRAMES = 120;

    private static final double RENEWED_USES = 0.5;
    private static final double RETIRED_USES = 10_000;
    /** No input grows longer than this, about two hours, so that each finding replays in seconds. */
    private static final int MAX_INPUT_FRAMES = 450_000;

    final BitSet executed = new BitSet();

    private final Archive archive;
    private final ProgramFacts program;
    private final ModelLearner learner;
    private final boolean hasProgressHints;
    private final int lastFrame;
    private final BitSet features = new BitSet();
    private final Map<Integer, Integer> closest = new HashMap<>();
    private State furthest;
    private long[] bestProgress = {};

    ResultMerger(Archive archive, ProgramFacts program, ModelLearner learner, boolean hasProgressHints, State start) {
        this.archive = archive;
        this.program = program;
        this.learner = learner;
        this.hasProgressHints = hasProgressHints;
        lastFrame = start.frame + MAX_INPUT_FRAMES;
        furthest = start;
    }

    /** The state with the most progress or, without hints, the last that ran new code. */
    State furthest() {
        return furthest;
    }

    long[] bestProgress() {
        return bestProgress;
    }

    /** Returns whether the run found a new cell. */
    boolean merge(Task task, RunResult result) {
        learner.add(result.evidence());
        boolean found = false;
        for (Sample sample : result.samples()) {
            State state = new State(
                    sample.snapshot(),
                    result.input(),
                    sample.frame(),
                    sample.controls(),
                    sample.vitals(),
                    task.style());
            boolean doomed = result.isDoomed(sample);
            for (Sample.Visit visit : sample.visits()) {
                found |= visit(visit, state, doomed);
            }
            mergeCode(sample.code(), state);
            for (Sample.Feature feature : sample.features()) {
                mergeFeature(feature, state);
            }
            for (Sample.Approach approach : sample.approaches()) {
                mergeApproach(approach, state);
            }
        }
        result.unsampledCode().forEach(executed::set);
        result.unsampledApproaches().forEach(this::isCloser);
        archive.discoveries.advance();
        archive.enforceCap();
        return found;
    }

    private boolean visit(Sample.Visit visit, State state, boolean doomed) {
        if (visit.track().equals(Track.HINTS) && Arrays.compare(visit.level(), bestProgress) > 0) {
            bestProgress = visit.level();
            furthest = state;
        }
        if (state.frame > lastFrame) {
            return false;
        }
        archive.discoveries.add(visit.key());
        long key = visit.key();
        boolean byAttempt = hasProgressHints && visit.track().equals(Track.HINTS);
        if (byAttempt) {
            Level level = archive.level(Track.HINTS, visit.level());
            if (level != null && !level.attempts.contains(state.vitals().attempt()) && (doomed || !level.isStalled())) {
                keepInReserve(level, state, doomed);
                return false;
            }
            key = Keys.mix(key, state.vitals().attempt());
        }
        Cell cell = archive.find(key);
        if (cell == null) {
            cell = archive.add(visit.track(), visit.level(), key, visit.weight(), state);
            cell.doomed = doomed;
            cell.level.failures = 0;
            if (byAttempt) {
                cell.level.attempts.add(state.vitals().attempt());
            }
            if (byAttempt && Arrays.equals(visit.level(), bestProgress)) {
                furthest = state;
            }
            return true;
        }
        cell.visited();
        if (!doomed && (cell.doomed || cell.failures >= MAX_FAILURES || isBetter(state, cell.state))) {
            if (cell.doomed || (isBetter(state, cell.state) && cell.state.frame - state.frame > MUCH_SOONER_FRAMES)) {
                cell.setUses(cell.uses() * RENEWED_USES);
            }
            archive.replace(cell, state);
            cell.doomed = false;
        }
        return false;
    }

    /** Keeps the best state of the attempts that a level has not taken, for {@link Archive#reserve}. */
    private void keepInReserve(Level level, State state, boolean doomed) {
        if (doomed) {
            return;
        }
        Cell cell = archive.reserve(level);
        if (cell == null) {
            archive.add(level.track, level.progress, level.reserveKey(), RESERVE_WEIGHT, state);
        } else if (level.attempts.contains(cell.state.vitals().attempt()) || isBetter(state, cell.state)) {
            archive.replace(cell, state);
        }
    }

    private static boolean isBetter(State state, State other) {
        int health = Integer.compare(other.vitals().setbacks(), state.vitals().setbacks());
        return health == 0 ? state.frame < other.frame : health > 0;
    }

    private void mergeCode(List<Integer> code, State state) {
        boolean kept = false;
        for (int address : code) {
            if (!executed.get(address) && !kept) {
                keepLatest(Track.NOVELTY, Keys.mix(1, address), CODE_WEIGHT, state).newCode = true;
                furthest = hasProgressHints ? furthest : state;
                kept = true;
            }
            executed.set(address);
        }
        if (kept) {
            closest.keySet().removeIf(this::retireIfFlipped);
        }
    }

    private boolean retireIfFlipped(int address) {
        boolean flipped = hasFlipped(address);
        Cell cell = flipped ? archive.find(comparisonKey(address)) : null;
        if (cell != null) {
            cell.setUses(RETIRED_USES);
        }
        return flipped;
    }

    private boolean hasFlipped(int comparison) {
        return Objects.requireNonNull(program.comparisons.get(comparison)).hasGoneBothWays(executed);
    }

    private static long comparisonKey(int address) {
        return Keys.mix(3, address);
    }

    private void mergeFeature(Sample.Feature feature, State state) {
        if (features.get(feature.id())) {
            return;
        }
        features.set(feature.id());
        int variable = feature.variable();
        boolean isVariable = variable != Task.NO_COUNTER;
        double weight = !isVariable ? 1 : learner.isQuiet(variable) ? QUIET_VALUE_WEIGHT : NOISY_VALUE_WEIGHT;
        Cell cell = keepLatest(Track.NOVELTY, Keys.mix(2, feature.id()), weight, state);
        if (isVariable && !hasProgressHints && learner.isCounter(variable)) {
            cell.counter = variable;
        }
    }

    private void mergeApproach(Sample.Approach approach, State state) {
        if (isCloser(approach)) {
            keepLatest(Track.COMPARISON, comparisonKey(approach.address()), 1, state);
        }
    }

    private boolean isCloser(Sample.Approach approach) {
        boolean closer = !hasFlipped(approach.address())
                && approach.distance() < closest.getOrDefault(approach.address(), Integer.MAX_VALUE);
        if (closer) {
            closest.put(approach.address(), approach.distance());
        }
        return closer;
    }

    private Cell keepLatest(Track track, long key, double weight, State state) {
        Cell cell = archive.find(key);
        if (cell == null) {
            return archive.add(track, ONLY_LEVEL, key, weight, state);
        }
        archive.replace(cell, state);
        cell.setUses(0);
        return cell;
    }
}
