package jobcon.druaga;

import static jobcon.druaga.Secrets.corners;
import static jobcon.druaga.Secrets.crossWisp;
import static jobcon.druaga.Secrets.face;
import static jobcon.druaga.Secrets.inRow;
import static jobcon.druaga.Secrets.taps;
import static jobcon.druaga.Step.DONE;
import static jobcon.druaga.Way.DOWN;
import static jobcon.druaga.Way.LEFT;
import static jobcon.druaga.Way.RIGHT;
import static jobcon.druaga.Way.UP;

import java.util.Arrays;
import java.util.function.Predicate;
import jobcon.spec.machine.ConsoleButton;

/** For each floor with a chest, a plan that comes close to its secret without meeting it. */
final class NearMisses {
    private static final int SECOND = 60;

    private NearMisses() {}

    /** Ends with two seconds in which the chest could still show. */
    static Plan on(int floor) {
        return pause(deeds(floor, new Plan()), 2 * SECOND);
    }

    private static Plan deeds(int floor, Plan plan) {
        return switch (floor) {
            case 1 -> plan.kill("green_slime").kill("green_slime");
            case 2 -> plan.kill("black_slime").kill("green_slime");
            case 3 -> plan.kill("blue_knight", 1);
            case 4 -> plan.openDoor();
            case 5 -> plan.walkTo(Secrets::inTheOpen).sheathed().times(2, Plan::block);
            case 6 -> plan.step(now -> reachRow(now, 1));
            case 7 -> plan.breakWall();
            case 8, 24 ->
                plan.sheathed().walkTo(NearMisses::besideStart).freely().draw();
            case 9 -> plan.walkTo(new Cell(9, 2)).walkTo(new Cell(10, 2));
            case 10 -> plan.kill("red_slime");
            case 11 -> plan.step(now -> reachRow(now, Cell.ROWS));
            case 12 -> await(plan.walkTo(game -> inRow(game, 8)), 1, NearMisses::isDruidInRow8);
            case 13 -> plan.crossDoor().killAll("blue_slime").kill("sorcerer");
            case 14 -> plan.waitUntil(game -> game.value("time_left") < 5_700);
            case 15 -> plan.draw().cross("blue_knight");
            case 16 -> plan.push(LEFT).push(UP);
            case 17 -> await(plan, 4, deed -> deed.is("WARPED"));
            case 18 -> pause(plan.walkTo(game -> inRow(game, 9)), 10 * SECOND);
            case 19 -> plan.crossDoor().fetchKey();
            case 20 -> plan.kill("druid").openDoor();
            case 21 -> pause(plan, 4 * SECOND).walkTo(NearMisses::besideStart);
            case 22 -> taps(plan, "RRRRRRRLRRRRRR");
            case 23 -> plan.killInOrder("blue_slime", "wizard").killAll("wizard");
            case 26 -> plan.sparing("druid").fetchKey().freely().kill("druid");
            case 27 -> plan.cross("blue_knight");
            case 28 -> plan.sheathed().crossDoor();
            case 29 -> taps(plan, "URDLURDLURDU");
            case 30 ->
                plan.times(2, steps -> steps.walkTo(new Cell(14, 2)).walkTo(new Cell(13, 3)))
                        .walkTo(new Cell(14, 2));
            case 31 -> plan.hold(0, 2).hold(ConsoleButton.B.bit(), 2);
            case 32 -> plan.draw().sheathe().hold(0, 10).draw();
            case 33 -> plan.kill("red_slime");
            case 34 -> plan.kill("mirror_knight", 0);
            case 35 -> plan.cross("green_roper", 0).cross("green_roper", 0);
            case 36 -> plan.waitUntil(game -> !game.actors("fire").isEmpty());
            case 37 -> plan.kill("druid_ghost").cross("red_roper");
            case 38 -> plan.sheathed().block();
            case 39 -> taps(plan, "UUDDDDU");
            case 40 -> plan.cross("green_roper");
            case 41 -> plan.kill("wizard");
            case 42 -> crossWisp(plan.withoutKey(), "red").freely().fetchKey();
            case 43 ->
                plan.killInOrder(
                        "green_slime",
                        "black_slime",
                        "red_slime",
                        "blue_slime",
                        "dark_yellow_slime",
                        "dark_green_slime");
            case 44 -> plan.killInOrder("druid", "mage", "wizard", "sorcerer");
            case 45 ->
                Secrets.leavingEarlyChest(plan)
                        .killInOrder("lizardman", "hyper_knight", "mirror_knight", "blue_knight", "black_knight");
            case 46 -> corners(Secrets.pushTopFirst(plan), 4).push(new Cell(18, 1), RIGHT);
            case 47 -> plan.cross("red_roper");
            case 48 -> corners(plan, 3);
            case 49 -> plan.withoutKey().kill("wizard").crossDoor().killAll("wizard");
            case 50 -> plan.push(LEFT).push(UP).push(DOWN).push(new Cell(18, 9), RIGHT);
            case 51 ->
                plan.times(
                        2,
                        steps -> steps.hold(LEFT.pad() | Game.SWORD, 5 * SECOND).stand(2));
            case 52 -> plan.times(3, Plan::breakWall);
            case 53 -> face(face(plan, new Cell(9, 8), DOWN), new Cell(10, 8), UP);
            case 54 -> face(face(plan, new Cell(10, 3), DOWN), new Cell(10, 2), UP);
            case 56 -> plan.sheathed().block();
            case 57 -> plan.crossDoor().kill("impostor").kill("druid");
            case 58 -> plan.walkTo(new Cell(10, 2)).walkTo(new Cell(10, 8)).walkTo(new Cell(10, 5));
            default -> throw new IllegalArgumentException("floor " + floor + " has no secret");
        };
    }

    private static Plan pause(Plan plan, int frames) {
        return plan.step(now -> now.frames() < frames ? now.sword() : DONE);
    }

    private static Plan await(Plan plan, int times, Predicate<Deed> deed) {
        return plan.step(now -> now.deeds().stream().filter(deed).count() < times ? now.sword() : DONE);
    }

    private static int reachRow(Moment now, int row) {
        return now.y() == row * Cell.PITCH ? DONE : Walking.toward(now, inRow(now.game(), row));
    }

    private static boolean isDruidInRow8(Deed deed) {
        return deed.is("APPEARED", "druid") && Cell.numbered(deed.detail()).row() == 8;
    }

    private static Cell besideStart(Game game) {
        Cell start = Secrets.start(game);
        return start.next(Arrays.stream(Way.values())
                .filter(way -> game.open(start, way))
                .findFirst()
                .orElseThrow());
    }
}
