package jobcon.druaga;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each scenario sets the floor, the items and the seed, and then uses only the pad. */
class SecretsTest {
    private static final Set<Integer> LOCKED = Set.of(18, 31, 49, 54, 56);
    private static final int SEEDS = 12;
    private static final int SEED_STEP = 4999;
    private static final int FRAMES_FOR_A_SEED = 10_000;

    static IntStream floorsWithChests() {
        return IntStream.rangeClosed(1, 60).filter(Secrets::hasChest);
    }

    @ParameterizedTest(name = "floor {0}")
    @MethodSource("floorsWithChests")
    void theSecretBringsTheTreasureToTheStart(int floor) {
        Map<String, String> gear = Outfit.dueOn(floor);
        if (LOCKED.contains(floor)) {
            gear.put("potion", "UNLOCK_POTION");
        }
        String treasure = FloorRule.ALL.get(floor - 1).treasure();

        Game game = play(floor, gear, Secrets.reveal(floor).freely().openChest());

        assertThat(game.value("player.opened")).isNotZero();
        assertThat(game.actors("chest")).extracting(Actor::cell).containsExactly(Secrets.start(game));
        if (!treasure.equals("NOTHING")) {
            assertThat(game.is("player." + Outfit.pocketOf(treasure), treasure))
                    .as("he holds the " + treasure)
                    .isTrue();
        }
    }

    @ParameterizedTest(name = "floor {0}")
    @MethodSource("floorsWithChests")
    void aNearMissLeavesTheChestHidden(int floor) {
        Game game = play(
                floor, Outfit.dueOn(floor), new Plan().never(Secrets::revealed).then(NearMisses.on(floor)));

        assertThat(Secrets.revealed(game)).isFalse();
        assertThat(game.is("outcome", "UNDECIDED")).isTrue();
    }

    @ParameterizedTest(name = "floor {0} without the {1}")
    @CsvSource({
        "18, sword", "26, gauntlet", "27, necklace", "33, shield",
        "46, necklace", "48, green_rod", "52, armor", "58, red_rod"
    })
    void aTreasureNeedsTheOneBeforeIt(int floor, String pocket) {
        Map<String, String> gear = Outfit.dueOn(floor);
        gear.remove(pocket);
        Plan deeds = floor == 18 ? new Plan().walkTo(new Cell(9, 5)).stand(11 * 60) : Secrets.deeds(floor);

        Game game = play(floor, gear, deeds.stand(4));

        assertThat(Secrets.revealed(game)).isFalse();
    }

    /** Some layouts allow no way, so it goes on to the next seed. */
    private static Game play(int floor, Map<String, String> gear, Plan plan) {
        List<String> troubles = new ArrayList<>();
        for (int seed = 1; seed <= SEEDS; seed++) {
            Game game = Game.onFloor(floor, seed * SEED_STEP, gear);
            assertThat(Secrets.revealed(game)).as("a chest at the start").isFalse();
            Pilot pilot = new Pilot(game).budget(FRAMES_FOR_A_SEED);
            if (pilot.tryToFly(plan)) {
                return game;
            }
            troubles.add(pilot.trouble());
        }
        throw new AssertionError("no seed allows the plan on floor " + floor + ":\n" + String.join("\n", troubles));
    }
}
