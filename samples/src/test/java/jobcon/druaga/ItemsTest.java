package jobcon.druaga;

import static jobcon.druaga.Arena.HOME;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ItemsTest {
    @ParameterizedTest
    @CsvSource({
        "WHITE_SWORD, DRAGON_SLAYER",
        "DRAGON_SLAYER, EXCALIBUR",
        "GAUNTLET, HYPER_GAUNTLET",
        "ARMOR, HYPER_ARMOR",
        "RED_SHIELD, BLUE_SHIELD",
        "GREEN_NECKLACE, RED_NECKLACE",
        "RED_NECKLACE, BLUE_NECKLACE",
        "GREEN_ROD, RED_ROD",
        "RED_ROD, BLUE_ROD"
    })
    void aChainedItemNeedsTheOneBefore(String before, String item) {
        assertThat(new Arena("BALANCE").give(item).holds(item)).isFalse();
        Arena arena = new Arena("BALANCE", before).give(item);
        assertThat(arena.holds(item)).isTrue();
        assertThat(arena.holds(before)).as("only rods are kept").isEqualTo(item.endsWith("ROD"));
    }

    @ParameterizedTest
    @CsvSource({
        "GAUNTLET, HYPER_GAUNTLET, EVIL_GAUNTLET",
        "RED_SHIELD, BLUE_SHIELD, EVIL_SHIELD",
        "BOOTS, HYPER_HELMET, EVIL_HELMET",
        "DRAGON_SLAYER, EXCALIBUR, EVIL_SWORD",
        "ARMOR, HYPER_ARMOR, EVIL_ARMOR"
    })
    void fiveItemsSpendABalanceOrAreEvil(String before, String item, String evil) {
        Arena arena = new Arena(before).give(item);
        assertThat(arena.holds(evil)).isTrue();
        assertThat(arena.give("BALANCE").give(item).holds(item)).isTrue();
        assertThat(arena.holds("BALANCE")).isFalse();
        assertThat(arena.give(item).holds(item)).as("found again").isTrue();
    }

    @Test
    void everyTreasureGoesIntoItsPocket() {
        Arena arena = new Arena();
        for (FloorRule floor : FloorRule.ALL) {
            String item = floor.treasure();
            if (!item.equals("NOTHING")) {
                assertThat(arena.give(item).holds(item)).as(item).isTrue();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "BOOTS, CURE_POTION, 48, 48", "BALANCE, HYPER_HELMET, 96, 96", "BOOTS, HYPER_HELMET, 16, 16",
        "BOOTS, POWER_POTION, 96, 48", "HYPER_HELMET, POWER_POTION, 144, 96", "HYPER_HELMET, DRAIN_POTION, 16, 96"
    })
    void hitPointsChangeAtOnceAndAreResetOnTheNextFloor(String held, String item, int now, int next) {
        Arena arena = new Arena(held).give(item);
        assertThat(arena.hp()).isEqualTo(now);
        Game game = arena.game().set("hero.hp", 3).set("outcome", Names.constant("CLEARED"));
        game.until(() -> !game.playing(), 900).until(game::playing, 900);
        assertThat(arena.hp()).isEqualTo(next);
    }

    @ParameterizedTest
    @CsvSource({
        "9, NOTHING, false",
        "10, SHORT_CANDLE, true",
        "11, SHORT_CANDLE, false",
        "15, TALL_CANDLE, true",
        "16, TALL_CANDLE, false",
        "52, LASTING_CANDLE, true"
    })
    void candlesShowGhosts(int floor, String candle, boolean shown) {
        assertThat(Game.onFloor(floor, 0, Map.of("candle", candle)).value("ghosts_show") != 0)
                .isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({"19, NOTHING, 0", "20, NOTHING, 1", "23, LIGHT_BOOK, 0", "24, LIGHT_BOOK, 1", "58, GREAT_BOOK, 0"})
    void floorsFrom20AreDarkWithoutABook(int floor, String book, int dark) {
        assertThat(Game.onFloor(floor, 0, Map.of("light", book)).value("dark")).isEqualTo(dark);
    }

    @Test
    void aBookBringsLightAtOnce() {
        assertThat(new Arena(23).give("GREAT_BOOK").game().value("dark")).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "28, door, door_book, NOTHING, true", "29, door, door_book, NOTHING, false",
        "29, door, door_book, DOOR_BOOK, true", "34, door_key, key_book, NOTHING, true",
        "35, door_key, key_book, NOTHING, false", "35, door_key, key_book, KEY_BOOK, true"
    })
    void theDoorAndTheKeyAreUnseenWithoutTheirBooks(int floor, String kind, String pocket, String book, boolean seen) {
        Game game = Game.onFloor(floor, 0, Map.of(pocket, book)).frames(2);
        assertThat(game.actors(kind).get(0).visible()).isEqualTo(seen);
    }

    @ParameterizedTest
    @CsvSource({"CHIME, 18, RIGHT, true", "CHIME, 18, LEFT, false", "CHIME, 6, RIGHT, false", "BOOTS, 18, RIGHT, false"
    })
    void theChimeRingsAtFirstIfHeFacesAKeyOffTheScreen(String item, int keyColumn, Way facing, boolean rings) {
        Arena arena = new Arena(item).stand(HOME, facing);
        arena.spawn("door_key", new Cell(keyColumn, 5));
        arena.game().frames(100);
        assertThat(arena.plays("chime_sound")).isEqualTo(rings);
        arena.game().frames(60);
        assertThat(arena.plays("chime_sound")).isFalse();
    }
}
