package jobcon.ide.service.playtest.search;

import java.util.BitSet;
import java.util.Optional;

/** What one run shows about the nature of the game, for the {@link ModelLearner}. */
final class Evidence {
    final BitSet changed = new BitSet();
    /** The variables that went up by one. */
    final BitSet incremented = new BitSet();
    /** The variables that were neither 0 nor 1. */
    final BitSet beyondOne = new BitSet();
    /** For each {@code .position} value: its steps of more than one between two samples, minus its steps of one. */
    final int[] longSteps;

    Optional<Avatar> avatar = Optional.empty();

    Evidence(int positions) {
        longSteps = new int[positions];
    }
}
