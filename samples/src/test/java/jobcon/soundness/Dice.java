package jobcon.soundness;

import java.util.List;
import java.util.SplittableRandom;

/** The choices behind one program. */
final class Dice {
    private final SplittableRandom random;
    private final int slipOdds;
    private boolean slipped;

    Dice(long seed) {
        random = new SplittableRandom(seed);
        slipOdds = pick(25, 60, 150, 400);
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

    /** Whether to break a rule here. The result is often a mistake, and sometimes correct by luck. */
    boolean slip() {
        return slipOneIn(slipOdds);
    }

    /** For a rule that comes up seldom, and would hardly ever be broken at the usual odds. */
    boolean boldSlip() {
        return slipOneIn(slipOdds / 8);
    }

    boolean hasSlipped() {
        return slipped;
    }

    private boolean slipOneIn(int odds) {
        boolean now = oneIn(odds);
        slipped |= now;
        return now;
    }
}
