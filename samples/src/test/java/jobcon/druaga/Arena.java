package jobcon.druaga;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jobcon.spec.machine.IoRegister;

/**
 * A floor with only the hero on it. He stands in {@link #HOME} and faces right. On the first floor the top row is open
 * from (1, 1) to a wall after (6, 1), and opens downward at (1, 1) and (4, 1).
 */
final class Arena {
    static final Cell HOME = new Cell(2, 1);

    private static final int DRAW_FRAMES = 48;
    private static final int VOICES = 8;

    private final EmptyFloor floor;
    private final Game game;
    private int deedsSeen;

    Arena(String... items) {
        this(1, items);
    }

    Arena(int number, String... items) {
        this(Game.onFloor(number, 0, Arrays.stream(items).collect(Collectors.toMap(Outfit::pocketOf, item -> item))));
    }

    Arena(Game game) {
        this.game = game;
        int pace = game.value("hero.pace");
        floor = new EmptyFloor(game);
        game.set("hero.pace", pace).set("playing", 1);
        pause(0);
        stand(HOME, Way.RIGHT);
        deedsSeen = game.value("deeds.told");
    }

    Game game() {
        return game;
    }

    Arena stand(Cell cell, Way facing) {
        floor.putHero(cell);
        game.set("hero.facing", facing.ordinal()).frames(1);
        return this;
    }

    Arena draw() {
        game.holdUntil(Game.SWORD, () -> game.is("hero.pose", "DRAWN"), DRAW_FRAMES + 1);
        return this;
    }

    /** Starts a job that lives as it would in the game. The hero must have his sword sheathed. */
    Actor spawn(String kind, Cell cell) {
        Actor actor = floor.spawn(kind, cell);
        game.frames(1);
        return actor;
    }

    /** A foe far from the hero, that does nothing by itself: from now on no sprite job takes a turn. */
    Actor dummy(String touch) {
        pause(Names.constant("STAGE"));
        return spawn("black_knight", new Cell(Cell.COLUMNS, Cell.ROWS))
                .set("touch", Names.constant(touch))
                .set("facing", Way.RIGHT.ordinal());
    }

    /** Puts a job some pixels to the right of the hero, and below him. */
    Actor bring(Actor actor, int right, int down) {
        return actor.moveTo(game.value("hero.x") + right, game.value("hero.y") + down);
    }

    Arena give(String item) {
        floor.call("give_item", 0, Names.constant(item));
        game.frames(1);
        return this;
    }

    boolean holds(String item) {
        return game.is("player." + Outfit.pocketOf(item), item);
    }

    int hp() {
        return game.value("hero.hp");
    }

    boolean fallen() {
        return game.machine().slot(Names.constant("HERO_SLOT")).kind() == Names.constant("hero_falls");
    }

    boolean plays(String sound) {
        return IntStream.range(0, VOICES)
                .mapToObj(i -> "_voices[" + i + "].effect")
                .anyMatch(effect -> game.is(effect + ".sound", sound) && game.value(effect + ".rank") != 0);
    }

    /** Holds buttons until a condition holds, and tells for how many frames. */
    int framesUntil(int pad, BooleanSupplier condition, int limit) {
        int before = game.machine().frame();
        game.holdUntil(pad, condition, limit);
        return game.machine().frame() - before;
    }

    /** The deeds since the last call. */
    List<Deed> deeds() {
        List<Deed> deeds = new ArrayList<>();
        for (; deedsSeen != game.value("deeds.told"); deedsSeen = (deedsSeen + 1) % Names.constant("DEEDS_KEPT")) {
            deeds.add(Deed.queued(game, deedsSeen));
        }
        return deeds;
    }

    private void pause(int groups) {
        game.machine().debugPort().setByte(IoRegister.JOB_PAUSE.address(), groups);
    }
}
