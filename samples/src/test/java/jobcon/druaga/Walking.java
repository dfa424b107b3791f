package jobcon.druaga;

import java.util.Comparator;

/** The steps that take the hero somewhere. */
final class Walking {
    private Walking() {}

    static int to(Moment now, Cell goal) {
        return now.standsIn(goal) ? Step.DONE : toward(now, goal);
    }

    static int toward(Moment now, Cell goal) {
        Cell cell = now.cell();
        if (cell.equals(goal)) {
            return now.standsIn(cell) ? now.sword() : inward(now).pad() | now.sword();
        }
        Way way = new Route(now, goal, mayDig(now.game())).firstWay();
        if (!now.game().open(cell, way)) {
            return now.standsIn(cell) ? dig(now, way) : inward(now).pad();
        }
        boolean inLine = way.dx() == 0 ? now.x() == cell.x() : now.y() == cell.y();
        return (inLine ? way : inward(now)).pad() | now.sword();
    }

    static int push(Moment now, Cell cell, Way way) {
        if (!now.standsIn(cell)) {
            return toward(now, cell);
        }
        return now.game().value("hero.pushing") == way.ordinal() ? Step.DONE : way.pad() | now.sword();
    }

    static int pushBorder(Moment now, Way way) {
        Cell nearest = Cell.ALL.stream()
                .filter(cell -> !cell.next(way).inside())
                .filter(cell -> cell.next(way.turned(1)).inside()
                        && cell.next(way.turned(-1)).inside())
                .min(Comparator.comparingInt(cell -> new Route(now, cell, mayDig(now.game())).length()))
                .orElseThrow();
        return push(now, nearest, way);
    }

    /** Swings the mattock at the nearest inner wall. */
    static int digAnywhere(Moment now) {
        Cell cell = now.cell();
        for (Way way : Way.values()) {
            if (cell.next(way).inside() && !now.game().open(cell, way)) {
                return now.standsIn(cell) ? dig(now, way) : inward(now).pad();
            }
        }
        return roam(now);
    }

    static int roam(Moment now) {
        int leg = now.frames() / 240;
        return toward(now, Cell.ALL.get(Math.floorMod((now.taste() + leg) * 0x9E3779B1 >> 8, Cell.ALL.size())));
    }

    /** The way to the middle of his cell. */
    static Way inward(Moment now) {
        return wayOf(now.cell().x() - now.x(), now.cell().y() - now.y());
    }

    static Way wayOf(int dx, int dy) {
        if (Math.abs(dx) > Math.abs(dy)) {
            return dx > 0 ? Way.RIGHT : Way.LEFT;
        }
        return dy > 0 ? Way.DOWN : Way.UP;
    }

    static boolean mayDig(Game game) {
        return game.is("player.mattock", "GOLD_MATTOCK") && !game.is("player.floor", "TOP_FLOOR");
    }

    private static int dig(Moment now, Way way) {
        if (now.facing() != way) {
            return way.pad();
        }
        return now.pose("SHEATHED") && (now.held() & Game.SWORD) == 0 ? Game.SWORD : 0;
    }
}
