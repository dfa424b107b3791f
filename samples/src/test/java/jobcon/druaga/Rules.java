package jobcon.druaga;

import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * What must not happen during a step.
 *
 * @param shunned the cells that routes go round
 * @param sheathed whether he walks with the sword in
 */
record Rules(Predicate<Deed> badDeed, Predicate<Game> badState, BiPredicate<Game, Cell> shunned, boolean sheathed) {
    static final Rules NONE = new Rules(deed -> false, game -> false, (game, cell) -> false, false);

    Rules forbidding(Predicate<Deed> deed) {
        return new Rules(badDeed.or(deed), badState, shunned, sheathed);
    }

    Rules never(Predicate<Game> state) {
        return new Rules(badDeed, badState.or(state), shunned, sheathed);
    }

    Rules shunning(BiPredicate<Game, Cell> cell) {
        return new Rules(badDeed, badState, shunned.or(cell), sheathed);
    }

    Rules withSwordIn() {
        return new Rules(badDeed, badState, shunned, true);
    }

    Rules and(Rules other) {
        return new Rules(
                badDeed.or(other.badDeed),
                badState.or(other.badState),
                shunned.or(other.shunned),
                sheathed || other.sheathed);
    }
}
