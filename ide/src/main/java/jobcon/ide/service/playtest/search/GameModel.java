package jobcon.ide.service.playtest.search;

import java.util.BitSet;
import java.util.List;

/**
 * What the search has learnt about a game.
 *
 * @param avatars the likeliest first
 * @param flags the variables that are 0 or 1, and seldom change
 * @param numbers the other variables that most runs leave unchanged
 * @param pixelPositions the {@code .position} values that move in small units, so that neighbouring values are much alike
 */
record GameModel(List<Avatar> avatars, List<Integer> flags, List<Integer> numbers, BitSet pixelPositions) {
    static final GameModel UNKNOWN = new GameModel(List.of(), List.of(), List.of(), new BitSet());
}
