package jobcon.druaga;

import static jobcon.druaga.Step.DONE;
import static jobcon.druaga.Way.DOWN;
import static jobcon.druaga.Way.LEFT;
import static jobcon.druaga.Way.RIGHT;
import static jobcon.druaga.Way.UP;

import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** For each floor, the plan that brings its chest out. */
final class Secrets {
    private static final Set<Integer> WITHOUT_CHEST = Set.of(25, 55, 59, 60);
    private static final int SIGHT_WORTH = 4;

    private Secrets() {}

    static boolean hasChest(int floor) {
        return !WITHOUT_CHEST.contains(floor);
    }

    /** A chest that appears under the hero opens at once, and that counts too. */
    static boolean revealed(Game game) {
        return Plan.chestShows(game) || game.value("player.opened") != 0;
    }

    /** From the floor's first frame until the chest shows. */
    static Plan reveal(int floor) {
        return hasChest(floor) ? deeds(floor).expect(Secrets::revealed) : new Plan();
    }

    static Plan deeds(int floor) {
        Plan plan = new Plan();
        return switch (floor) {
            case 1 -> repeat(new Plan().kill("green_slime"));
            case 2 -> repeat(new Plan().kill("black_slime"));
            case 3 -> plan.kill("blue_knight", 0);
            case 4 -> plan.crossDoor();
            case 5 -> repeat(new Plan().walkTo(Secrets::inTheOpen).sheathed().block());
            case 6 -> plan.walkTo(game -> inRow(game, 1)).walkTo(game -> inRow(game, 2));
            case 7 -> plan.loseMattock();
            case 8 ->
                repeat(new Plan().walkTo(Secrets::diagonalToStart).sheathe().draw());
            case 9 -> plan.step(now -> breakThrough(now, new Cell(9, 1), RIGHT)).walkTo(new Cell(10, 1));
            case 10 -> plan.sheathed().block();
            case 11 -> plan.walkTo(game -> inRow(game, 9)).walkTo(game -> inRow(game, 8));
            case 12 -> plan.sparing("druid").walkTo(game -> inRow(game, 9)).waitUntil(Secrets::revealed);
            case 13 -> plan.crossDoor().killAll();
            case 14, 21 -> plan.waitUntil(Secrets::revealed);
            case 15 -> plan.crossInMidSwing("blue_knight");
            case 16 -> plan.push(LEFT).push(RIGHT);
            case 17 -> plan.sparing("mage_ghost").waitUntil(Secrets::revealed);
            case 18 -> plan.step(now -> revealed(now.game()) ? DONE : Walking.toward(now, inland(now.cell())));
            case 19 -> plan.openDoor();
            case 20 -> plan.killingOnly().openDoor();
            case 22 -> taps(plan, "RRRRRRRLRRRRRRR");
            case 23 -> plan.killingOnly("wizard").killAll("wizard");
            case 24 -> repeat(new Plan().walkTo(Secrets::start).sheathe().draw());
            case 26 -> plan.withoutKey().kill("druid").freely().fetchKey();
            case 27 -> crossWisp(plan, "blue");
            case 28 -> plan.crossDoor().draw();
            case 29 -> taps(plan, "URDLURDLURDL");
            case 30 -> repeat(new Plan().walkTo(new Cell(14, 2)).walkTo(new Cell(13, 3)));
            case 31 -> plan.hold(0, 2).hold(Game.START, 2);
            case 32 -> repeat(new Plan().draw().hold(0, 4).draw());
            case 33 -> plan.cross("silver_dragon");
            case 34 -> plan.kill("mirror_knight", 1);
            case 35 ->
                plan.sparing("green_roper").cross("green_roper", 0).freely().cross("green_roper", 1);
            case 36 -> plan.sheathed().cross("fire");
            case 37 -> plan.killAll("druid_ghost").cross("red_roper");
            case 38 -> repeat(new Plan().blockWithSwordOut());
            case 39 -> taps(plan, "UUDDDDD");
            case 40 -> plan.waitUntil(game -> game.value("time_left") < 9_990).cross("green_roper");
            case 41 -> plan.kill("green_dragon");
            case 42 -> crossWisp(crossWisp(plan.withoutKey(), "red").freely().fetchKey(), "red");
            case 43 ->
                plan.killInOrder(
                        "green_slime",
                        "black_slime",
                        "red_slime",
                        "blue_slime",
                        "dark_green_slime",
                        "dark_yellow_slime");
            case 44 -> plan.killInOrder("druid", "mage", "sorcerer", "wizard");
            case 45 ->
                leavingEarlyChest(plan)
                        .killInOrder("lizardman", "hyper_knight", "mirror_knight", "black_knight", "blue_knight");
            case 46 -> corners(pushTopFirst(plan), 4).push(new Cell(18, 1), UP);
            case 47 -> plan.kill("red_roper");
            case 48 -> corners(plan, 4);
            case 49 -> plan.sparing("wizard").crossDoor().freely().killAll("wizard");
            case 50 -> plan.push(LEFT).push(UP).push(DOWN).push(RIGHT);
            case 51 ->
                plan.step(now -> revealed(now.game()) ? DONE : now.facing().pad() | now.sword());
            case 52 -> plan.times(4, Plan::breakWall);
            case 53 -> face(plan, new Cell(10, 8), DOWN);
            case 54 -> face(plan, new Cell(10, 2), DOWN);
            case 56 -> plan.takeSpell();
            case 57 -> plan.sparing("lizardman").crossDoor().freely().killAll("impostor", "lizardman");
            case 58 -> plan.walkTo(new Cell(10, 8)).walkTo(new Cell(10, 2)).walkTo(new Cell(10, 5));
            default -> throw new IllegalArgumentException("floor " + floor + " has no secret");
        };
    }

    static Cell start(Game game) {
        return game.cell("start_cell");
    }

    /** The cell of a row that is in the start's column. */
    static Cell inRow(Game game, int row) {
        return new Cell(start(game).column(), row);
    }

    /** Taps the lever by the letters U, R, D and L. */
    static Plan taps(Plan plan, String letters) {
        return plan.lever(letters.chars().map("URDL"::indexOf).mapToObj(Way::of).toArray(Way[]::new));
    }

    /** Visits so many corners, from the top left and against the clock. */
    static Plan corners(Plan plan, int count) {
        List.of(new Cell(1, 1), new Cell(1, 9), new Cell(18, 9), new Cell(18, 1))
                .subList(0, count)
                .forEach(plan::walkTo);
        return plan;
    }

    static Plan pushTopFirst(Plan plan) {
        return plan.then(new Plan().never(Secrets::pushesSideOrBottom).push(new Cell(1, 1), UP));
    }

    static Plan crossWisp(Plan plan, String colour) {
        String suffix = colour + "_wisp";
        return plan.step(now -> now.did(deed ->
                        deed.is("CROSSED") && Names.kind(deed.subject()).name().endsWith(suffix))
                ? DONE
                : Fighting.hunt(now, actor -> actor.name().endsWith(suffix)));
    }

    static Plan leavingEarlyChest(Plan plan) {
        return plan.never(game -> game.actors("early_chest").isEmpty() || game.is("player.potion", "DEATH_POTION"))
                .shunning(game -> game.actors("early_chest").get(0).cell());
    }

    /** Turning to an open side takes him a step off the middle of the cell, which is near enough. */
    static Plan face(Plan plan, Cell cell, Way way) {
        return plan.step(now -> {
            if (now.cell().equals(cell) && now.facing() == way) {
                return DONE;
            }
            return now.standsIn(cell) ? way.pad() | now.sword() : Walking.toward(now, cell);
        });
    }

    /** A cell near the start that many spells can reach. */
    static Cell inTheOpen(Game game) {
        Cell start = start(game);
        return Cell.ALL.stream()
                .max(Comparator.comparingInt(cell -> SIGHT_WORTH * cellsInSight(game, cell)
                        - Math.abs(cell.column() - start.column())
                        - Math.abs(cell.row() - start.row())))
                .orElseThrow();
    }

    /** Counts those where a magician may appear: two or three cells off. */
    private static int cellsInSight(Game game, Cell cell) {
        int count = 0;
        for (Way way : Way.values()) {
            if (game.open(cell, way) && game.open(cell.next(way), way)) {
                count += game.open(cell.next(way).next(way), way) ? 2 : 1;
            }
        }
        return count;
    }

    private static int breakThrough(Moment now, Cell cell, Way way) {
        if (now.game().open(cell, way)) {
            return Walking.to(now, cell);
        }
        if (!now.standsIn(cell)) {
            return Walking.toward(now, cell);
        }
        boolean ready = now.facing() == way && now.pose("SHEATHED") && (now.held() & Game.SWORD) == 0;
        return ready ? Game.SWORD : way.pad();
    }

    private static Plan repeat(Plan steps) {
        return new Plan().until(Secrets::revealed, steps);
    }

    private static boolean pushesSideOrBottom(Game game) {
        return List.of(LEFT, RIGHT, DOWN).stream()
                .anyMatch(way -> game.value("hero.pushing") == way.ordinal()
                        && !game.cell("hero.cell").next(way).inside());
    }

    private static Cell diagonalToStart(Game game) {
        Cell start = start(game);
        return start.next(UP).next(start.column() == 1 ? RIGHT : LEFT);
    }

    private static Cell inland(Cell cell) {
        return new Cell(
                Math.max(2, Math.min(cell.column(), Cell.COLUMNS - 1)),
                Math.max(2, Math.min(cell.row(), Cell.ROWS - 1)));
    }
}
