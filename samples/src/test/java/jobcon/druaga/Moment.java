package jobcon.druaga;

import java.util.List;
import java.util.function.Predicate;

/**
 * What a step knows as it chooses the next frame's pad.
 *
 * @param frames since the step began
 * @param deeds since the step began
 * @param held the pad of the last frame
 * @param taste a number that settles free choices, and that the search changes when they go wrong
 */
record Moment(Game game, Rules rules, int frames, List<Deed> deeds, int held, int taste) {
    boolean did(Predicate<Deed> deed) {
        return deeds.stream().anyMatch(deed);
    }

    int x() {
        return game.value("hero.x");
    }

    int y() {
        return game.value("hero.y");
    }

    Cell cell() {
        return Cell.nearest(x(), y());
    }

    Way facing() {
        return Way.of(game.value("hero.facing"));
    }

    boolean standsIn(Cell cell) {
        return x() == cell.x() && y() == cell.y();
    }

    boolean pose(String name) {
        return game.is("hero.pose", name);
    }

    /** In pixels, across plus down. */
    int distanceTo(Actor actor) {
        return Math.abs(actor.x() - x()) + Math.abs(actor.y() - y());
    }

    /** The sword button as he holds it on his way. */
    int sword() {
        return rules.sheathed() ? 0 : Game.SWORD;
    }
}
