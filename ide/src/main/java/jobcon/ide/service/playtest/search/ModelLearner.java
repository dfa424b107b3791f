package jobcon.ide.service.playtest.search;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Builds the {@link GameModel} from the evidence of the runs. */
final class ModelLearner {
    private static final int RUNS_PER_UPDATE = 16;
    /** A quiet variable changes in at most one of this many runs. */
    private static final int QUIET_RATIO = 10;
    /** Runs that start near the end of a level often finish it, so a level's number need not be quiet. */
    private static final int SLOW_RATIO = 3;

    /** An avatar needs at least 1/N of the votes of the likeliest. */
    private static final int VOTE_RATIO = 6;

    private final long[] changes;
    private final long[] increments;
    private final long[] longSteps;
    private final BitSet beyondOne = new BitSet();
    private final Map<Avatar, Integer> votes = new LinkedHashMap<>();
    private long runs;
    private GameModel model = GameModel.UNKNOWN;

    ModelLearner(int variables, int positions) {
        changes = new long[variables];
        increments = new long[variables];
        longSteps = new long[positions];
    }

    GameModel model() {
        return model;
    }

    void add(Evidence evidence) {
        evidence.changed.stream().forEach(variable -> changes[variable]++);
        evidence.incremented.stream().forEach(variable -> increments[variable]++);
        beyondOne.or(evidence.beyondOne);
        for (int i = 0; i < longSteps.length; i++) {
            longSteps[i] += evidence.longSteps[i];
        }
        evidence.avatar.ifPresent(avatar -> votes.merge(avatar, 1, Integer::sum));
        if (++runs % RUNS_PER_UPDATE == 0) {
            update();
        }
    }

    boolean isQuiet(int variable) {
        return changes[variable] * QUIET_RATIO <= runs + QUIET_RATIO;
    }

    /** Whether a variable behaves like the number of a level: it seldom changes, and then mostly goes up by one. */
    boolean isCounter(int variable) {
        return isSlowNumber(variable) && 2 * increments[variable] > changes[variable];
    }

    private boolean isSlowNumber(int variable) {
        return beyondOne.get(variable) && changes[variable] * SLOW_RATIO <= runs + SLOW_RATIO;
    }

    private void update() {
        int most = votes.values().stream().max(Integer::compare).orElse(0);
        List<Avatar> avatars = votes.entrySet().stream()
                .filter(entry -> entry.getValue() * VOTE_RATIO >= most)
                .sorted(Map.Entry.<Avatar, Integer>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
        List<Integer> flags = IntStream.range(0, changes.length)
                .filter(variable -> changes[variable] > 0 && isQuiet(variable) && !beyondOne.get(variable))
                .boxed()
                .toList();
        List<Integer> numbers = IntStream.range(0, changes.length)
                .filter(this::isSlowNumber)
                .boxed()
                .toList();
        BitSet pixels = new BitSet();
        for (int i = 0; i < longSteps.length; i++) {
            pixels.set(i, longSteps[i] > 0);
        }
        model = new GameModel(avatars, flags, numbers, pixels);
    }
}
