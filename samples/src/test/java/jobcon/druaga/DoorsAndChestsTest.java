package jobcon.druaga;

import static jobcon.druaga.Arena.HOME;
import static org.assertj.core.api.Assertions.assertThat;

import jobcon.spec.machine.SpriteField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoorsAndChestsTest {
    private static final int RIGHT = Way.RIGHT.pad();
    private static final int CELL_FRAMES = 2 * Cell.PITCH;

    @Test
    void theDoorIsOnlyCrossedUntilHeHasTheKey() {
        Arena arena = new Arena();
        Game game = arena.game();
        arena.spawn("door", new Cell(3, 1));
        arena.spawn("door_key", new Cell(5, 1));
        game.hold(RIGHT, 2 * CELL_FRAMES);
        assertThat(arena.deeds()).singleElement().matches(deed -> deed.is("CROSSED", "door"));
        game.hold(RIGHT, CELL_FRAMES);
        assertThat(arena.deeds()).singleElement().matches(deed -> deed.is("TOOK_KEY"));
        game.hold(Way.LEFT.pad(), CELL_FRAMES + 10).frames(60);
        assertThat(arena.deeds()).singleElement().matches(deed -> deed.is("OPENED_DOOR"));
        assertThat(game.is("outcome", "UNDECIDED")).isTrue();
        assertThat(game.hold(Way.LEFT.pad(), CELL_FRAMES).is("outcome", "CLEARED"))
                .isTrue();
    }

    @Test
    void theDoorDoesNotOpenThroughAWallAndTheFalseOneNever() {
        Arena arena = new Arena();
        arena.game().set("hero.has_key", 1);
        arena.spawn("door", HOME.next(Way.DOWN));
        arena.spawn("false_door", HOME);
        assertThat(arena.game().frames(60).is("outcome", "UNDECIDED")).isTrue();
        assertThat(arena.deeds()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, ZAPPED", "1, CLEARED"})
    void leavingFloor59WithTheDemonAliveZapsHim(int beaten, String outcome) {
        Arena arena = new Arena(59);
        Game game = arena.game().set("hero.has_key", 1).set("demon_beaten", beaten);
        arena.spawn("door", HOME);
        game.until(() -> !game.is("outcome", "UNDECIDED"), 60);
        assertThat(game.is("outcome", outcome)).isTrue();
    }

    @Test
    void aChestGivesTheFloorsTreasureAndNamesItForAMoment() {
        Arena arena = new Arena();
        Game game = arena.game();
        arena.spawn("chest", new Cell(3, 1));
        assertThat(game.frames(60).value("player.opened")).isZero();
        game.hold(RIGHT, CELL_FRAMES);
        assertThat(arena.holds("COPPER_MATTOCK")).isTrue();
        assertThat(game.value("player.opened")).isOne();
        assertThat(banner(game)).isEqualTo("COPPER MATTOCK");
        assertThat(game.actors("treasure_banner")).singleElement().matches(Actor::visible);
        assertThat(banner(game.frames(180))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"18, DRAGON SLAYER", "31, PEARL", "49, DRAINING POTION", "54, BLUE RING", "56, EMPTY"})
    void fiveChestsNeedTheUnlockPotion(int floor, String name) {
        Arena arena = new Arena(floor, "WHITE_SWORD");
        Game game = arena.game();
        arena.spawn("chest", HOME);
        assertThat(game.frames(60).value("player.opened")).isZero();
        assertThat(banner(game)).isEqualTo("LOCKED");
        arena.give("UNLOCK_POTION").stand(new Cell(5, 5), Way.UP).stand(HOME, Way.UP);
        assertThat(banner(game.frames(3))).isEqualTo(name);
        assertThat(arena.holds("UNLOCK_POTION")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"ANTIDOTE, EXCALIBUR", "BOOTS, DEATH_POTION"})
    void theEarlyChestHoldsExcaliburOnlyAfterTheAntidote(String held, String found) {
        Arena arena = new Arena(45, held, "BALANCE", "DRAGON_SLAYER");
        arena.spawn("early_chest", HOME);
        assertThat(arena.game().frames(3).value("player.opened")).isZero();
        assertThat(arena.holds(found)).isTrue();
    }

    /** The letters on the strip of sprites, where each is followed by its backing. */
    private static String banner(Game game) {
        int first = Names.constant("BANNER_SPRITES");
        int pair = 2 * (first - Names.constant("BLADE_SPRITE"));
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < Names.constant("NAME_LENGTH"); i++) {
            text.appendCodePoint(game.machine().peekWord(first + i * pair + SpriteField.TILE.offset()));
        }
        return text.toString().trim();
    }
}
