package jobcon.druaga;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import jobcon.spec.machine.ConsoleButton;
import jobcon.vm.core.FrameInput;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random input never causes a fault, a watchdog reset or an overrun: {@link Game} fails on each. For a longer run, give
 * {@code -Dseeds=60}.
 */
class RandomInputTest {
    private static final int FRAMES = 100_000;
    private static final int FLOORS = 60;
    private static final int LONGEST_RUN = 90;

    /** It shares no factor with the number of floors, so a run never starts on one floor twice before it has on all. */
    private static final int FLOORS_BETWEEN_GAMES = 7;

    /** With these he lives longer, moves faster and breaks walls. */
    private static final Map<String, String> RICH_GEAR = Map.of(
            "mattock", "GOLD_MATTOCK",
            "boots", "BOOTS",
            "sword", "EXCALIBUR",
            "gauntlet", "HYPER_GAUNTLET",
            "armor", "HYPER_ARMOR",
            "helmet", "HYPER_HELMET",
            "necklace", "BLUE_NECKLACE",
            "ring", "BLUE_RING");

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 3));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void randomInputDoesNoHarm(int seed) {
        Random random = new Random(seed);
        Map<String, String> gear = seed % 2 == 0 ? Map.of() : RICH_GEAR;
        int floor = Math.floorMod(-1 - 13 * seed, FLOORS) + 1;
        Game game = Game.onFloor(floor, seed, gear).dip(switchesFor(seed));
        FrameInput input = FrameInput.NONE;
        int runLeft = 0;
        int played = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
            if (runLeft-- == 0) {
                input = randomInput(random);
                runLeft = random.nextInt(LONGEST_RUN);
            }
            if (isAboutToEnterFloor1(game)) {
                floor = (floor + FLOORS_BETWEEN_GAMES - 1) % FLOORS + 1;
                game.set("player.floor", floor);
                gear.forEach((pocket, item) -> game.set("player." + pocket, Names.constant(item)));
            }
            try {
                game.run(input);
            } catch (AssertionError failure) {
                throw new AssertionError(
                        "seed %d, floor %d: %s".formatted(seed, game.value("player.floor"), failure.getMessage()),
                        failure);
            }
            played += game.playing() && game.value("demo") == 0 ? 1 : 0;
        }
        assertThat(played).as("frames of play").isGreaterThan(FRAMES / 3);
    }

    private static int switchesFor(int seed) {
        return seed % 4 < 2 ? 0 : Names.constant("HINT_SWITCH") | Names.constant("FLOOR_SWITCH");
    }

    /** Random input seldom clears a floor, so each new game is sent to another. */
    private static boolean isAboutToEnterFloor1(Game game) {
        return !game.playing()
                && game.value("demo") == 0
                && game.value("player.lives") > 0
                && game.value("player.floor") == 1;
    }

    private static FrameInput randomInput(Random random) {
        return new FrameInput(randomPad(random), randomPad(random), random.nextInt(10) == 0, 0, false);
    }

    /** Mostly what a player would hold, and now and then any buttons at all. */
    private static int randomPad(Random random) {
        if (random.nextInt(8) == 0) {
            return random.nextInt(1 << ConsoleButton.values().length);
        }
        int lever = random.nextInt(8) == 0
                ? 0
                : Way.of(random.nextInt(Way.values().length)).pad();
        int sword = random.nextBoolean() ? Game.SWORD : 0;
        return lever | sword | (random.nextInt(10) == 0 ? Game.START : 0);
    }
}
