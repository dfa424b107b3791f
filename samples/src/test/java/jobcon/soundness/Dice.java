package jobcon.soundness;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The choices behind one program, with the one kind of mistake that it may make. */
final class Dice {
    private final SplittableRandom random;
    private final @Nullable Mistake planned;
    private boolean made;

    /** Plans a mistake for half of the seeds. */
    Dice(long seed) {
        random = new SplittableRandom(seed);
        planned = oneIn(2) ? pick(Mistake.values()) : null;
    }

    Dice(long seed, Mistake planned) {
        random = new SplittableRandom(seed);
        this.planned = planned;
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int odds) {
        return below(odds) == 0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    @SafeVarargs
    final <T> T pick(T... choices) {
        return choices[below(choices.length)];
    }

    Optional<Mistake> planned() {
        return Optional.ofNullable(planned);
    }

    boolean plans(Mistake mistake) {
        return planned == mistake;
    }

    /** Whether to break this rule here. The result is often wrong, and sometimes correct by luck. */
    boolean makes(Mistake mistake) {
        return makes(mistake, 1);
    }

    /** For a rule that comes up so often that the first chance to break it should be taken only once in {@code odds}. */
    boolean makes(Mistake mistake, int odds) {
        boolean now = plans(mistake) && oneIn(made ? 3 * odds : odds);
        made |= now;
        return now;
    }

    Optional<Mistake> made() {
        return planned().filter(mistake -> made);
    }
}
