package jobcon.druaga;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The steps that go after foes and spells. */
final class Fighting {
    private static final int CLOSE = 12;
    private static final int SWING_RANGE = 26;
    private static final List<String> MONSTERS =
            List.of("slime", "knight", "lizardman", "ghost", "roper", "dragon", "mage", "sorcerer", "druid", "wizard");

    private Fighting() {}

    static boolean isMonster(Actor actor) {
        return MONSTERS.stream().anyMatch(actor.name()::endsWith);
    }

    static Optional<Actor> nearest(Moment now, Predicate<Actor> wanted) {
        return now.game().actors().stream()
                .filter(wanted)
                .filter(Fighting::isThere)
                .min(Comparator.comparingInt(now::distanceTo));
    }

    /** Walks into the nearest of them, or waits for one to show. */
    static int hunt(Moment now, Predicate<Actor> wanted) {
        return nearest(now, wanted).map(prey -> chase(now, prey)).orElse(now.sword());
    }

    static int crossInMidSwing(Moment now, Predicate<Actor> wanted) {
        return nearest(now, wanted)
                .map(prey -> chase(now, prey) & ~Game.SWORD | (now.distanceTo(prey) < SWING_RANGE ? Game.SWORD : 0))
                .orElse(0);
    }

    /**
     * Turns to a spell that is coming, or else looks for a caster.
     *
     * @param quarters how far he turns clockwise from facing the spell
     */
    static int meetSpell(Moment now, int quarters, int sword) {
        Optional<Actor> spell = nearest(now, actor -> isComing(now, actor));
        if (spell.isPresent()) {
            return spell.get().facing().opposite().turned(quarters).pad() | sword;
        }
        boolean magicians = now.game().actors().stream().anyMatch(Fighting::isMagician);
        if (magicians || now.frames() / 120 % 3 == 2) {
            return (now.standsIn(now.cell()) ? 0 : Walking.inward(now).pad()) | sword;
        }
        return nearest(
                        now,
                        actor -> actor.name().endsWith("slime") || actor.name().endsWith("ghost"))
                .filter(caster -> now.distanceTo(caster) > 2 * Cell.PITCH)
                .map(caster -> Walking.toward(now, caster.cell()) & ~Game.SWORD | sword)
                .orElse(sword);
    }

    /** The pad that puts his shield in the way of a spell, if one is coming. */
    static Optional<Integer> parry(Moment now) {
        boolean drawn = now.pose("DRAWN");
        return nearest(now, actor -> isComing(now, actor))
                .map(spell -> spell.facing().opposite().turned(drawn ? 1 : 0).pad() | (drawn ? Game.SWORD : 0));
    }

    private static boolean isMagician(Actor actor) {
        return List.of("mage", "sorcerer", "druid", "wizard").contains(actor.name());
    }

    private static boolean isThere(Actor actor) {
        return !isMagician(actor) || actor.visible();
    }

    private static boolean isComing(Moment now, Actor actor) {
        if (!actor.name().endsWith("spell")) {
            return false;
        }
        int dx = now.x() - actor.x();
        int dy = now.y() - actor.y();
        return Math.min(Math.abs(dx), Math.abs(dy)) < CLOSE && Walking.wayOf(dx, dy) == actor.facing();
    }

    private static int chase(Moment now, Actor prey) {
        int dx = prey.x() - now.x();
        int dy = prey.y() - now.y();
        if ((dx == 0 || dy == 0) && now.distanceTo(prey) < CLOSE) {
            return ((now.held() & ~Game.SWORD) != 0 ? now.facing() : Walking.wayOf(dx, dy)).pad() | now.sword();
        }
        return Walking.toward(now, prey.cell());
    }
}
