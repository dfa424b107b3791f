package jobcon.druaga;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Plays a whole game through the pad, floor by floor. Where a floor allows no way, it goes back and plays the one
 * before differently, which deals the next afresh.
 */
final class Climber {
    static final int TOP_FLOOR = 60;

    private static final int BOOT_FRAMES = 90;
    private static final int PATIENCE = 6000;
    private static final int FRAMES_FOR_A_TRY = 40_000;
    private static final int MOST_TRIES = 600;
    private static final int DALLY_FRAMES = 3;
    private static final int EXCALIBUR_FLOOR = 45;
    private static final int DEMON_FLOOR = 59;
    private static final Set<Integer> POTIONS_NEEDED = Set.of(17, 30, 53);
    private static final List<String> DEMON_SHAPES = List.of("demon_knight", "demon_wizard", "green_dragon", "vorgath");

    private final Game game = new Game();
    private final List<Game.Mark> floorStarts = new ArrayList<>();
    private final int[] tries = new int[TOP_FLOOR + 1];

    /** From power-on until the ending is over. */
    Game climb() {
        game.frames(BOOT_FRAMES).run(Game.COIN).frames(BOOT_FRAMES).hold(Game.START, 2);
        game.until(game::playing, PATIENCE);
        floorStarts.add(game.mark());
        for (int tried = 0; floorStarts.size() <= TOP_FLOOR; tried++) {
            int floor = floorStarts.size();
            game.rewind(floorStarts.get(floor - 1));
            Pilot pilot = new Pilot(game).budget(FRAMES_FOR_A_TRY);
            if (pilot.tryToFly(new Plan().dally(DALLY_FRAMES * tries[floor]++).then(planFor(floor)))) {
                awaitFloorAfter(floor);
                floorStarts.add(game.mark());
            } else if (tried > MOST_TRIES) {
                throw new AssertionError("found no way on floor " + floor + ": " + pilot.trouble());
            } else if (floor > 1) {
                floorStarts.remove(floor - 1);
            }
        }
        return game;
    }

    private void awaitFloorAfter(int floor) {
        if (floor == TOP_FLOOR) {
            game.until(() -> game.value("ending_reached") != 0, PATIENCE);
            game.until(() -> game.value("player.lives") == 0, PATIENCE);
        } else {
            game.until(() -> game.playing() && game.value("player.floor") == floor + 1, PATIENCE);
        }
    }

    private static Plan planFor(int floor) {
        if (floor == TOP_FLOOR) {
            return rite();
        }
        Plan plan = new Plan();
        if (isWorthTaking(floor)) {
            plan.then(Secrets.reveal(floor)).then(keepingEarlyChest(floor).openChest());
        }
        if (floor == EXCALIBUR_FLOOR) {
            plan.waitUntil(game -> game.is("player.antidote", "ANTIDOTE"))
                    .step(now -> now.game().is("player.sword", "EXCALIBUR")
                            ? Step.DONE
                            : Fighting.hunt(now, actor -> actor.name().equals("early_chest")));
        }
        if (floor == DEMON_FLOOR) {
            plan.withoutKey().step(Climber::fightDemon).freely();
        }
        return plan.leave();
    }

    private static boolean isWorthTaking(int floor) {
        String treasure = FloorRule.ALL.get(floor - 1).treasure();
        return POTIONS_NEEDED.contains(floor) || !treasure.endsWith("POTION") && !"NOTHING".equals(treasure);
    }

    private static Plan keepingEarlyChest(int floor) {
        return floor == EXCALIBUR_FLOOR ? Secrets.leavingEarlyChest(new Plan()) : new Plan();
    }

    private static int fightDemon(Moment now) {
        return now.game().value("demon_beaten") != 0
                ? Step.DONE
                : Fighting.hunt(now, actor -> DEMON_SHAPES.contains(actor.name()));
    }

    private static Plan rite() {
        Plan plan = new Plan().sheathed().walkTo(new Cell(18, 5));
        plan.walkTo(new Cell(10, 8)).lever(Way.DOWN);
        plan.walkTo(new Cell(10, 2)).lever(Way.DOWN);
        plan.walkTo(new Cell(1, 5)).walkTo(new Cell(10, 5));
        return plan.step(now -> now.game().is("outcome", "WON") ? Step.DONE : Way.DOWN.pad());
    }
}
