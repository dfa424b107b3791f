package jobcon.druaga;

import static jobcon.druaga.Cabinet.MINUTE;
import static jobcon.druaga.Cabinet.await;
import static jobcon.druaga.Cabinet.awaitFloor;
import static jobcon.druaga.Cabinet.row;
import static jobcon.druaga.Cabinet.score;
import static jobcon.druaga.Cabinet.start;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import jobcon.spec.machine.SpriteField;
import jobcon.spec.machine.VideoSpec;
import org.junit.jupiter.api.Test;

/** The attract mode, the status bar and the inventory. */
class DisplayTest {
    private static final int SPRITE_BYTES = 12;
    private static final int POCKETS = 22;

    @Test
    void theTitleNamesTheKeys() {
        Game game = new Game().frames(3);

        assertThat(IntStream.range(0, 32).mapToObj(row -> row(game, row)))
                .contains("HOLD SWORD", "TO RUN AT A FOE", "LET GO", "TO FACE SPELLS", "WITH YOUR SHIELD");
    }

    @Test
    void theAttractModeGoesRoundAndItsFirstDemoClearsAFloor() {
        Game game = await(await(new Game(), "Vorgath"), "DEMO");
        game.until(() -> !game.is("outcome", "UNDECIDED"), MINUTE);
        assertThat(game.is("outcome", "CLEARED"))
                .as("if not, try another DEMO_LUCK")
                .isTrue();
        assertThat(game.value("demo")).isEqualTo(1);
        assertThat(game.score()).isZero();

        await(await(await(game, "BOLDEST"), "THE SWITCHES"), "HOLD SWORD");
        assertThat(game.value("demo")).isZero();
    }

    @Test
    void aCoinInTheDemoStartsACleanGame() {
        Game game = new Game();
        Game.Mark building = game.until(() -> game.value("demo") != 0, MINUTE).mark();
        for (int frames : new int[] {0, 3, 9, 300}) {
            game.rewind(building);
            awaitFloor(start(game.frames(frames)));

            assertThat(game.value("demo")).isZero();
            assertThat(game.value("player.floor")).isEqualTo(1);
            assertThat(game.is("player.boots", "NOTHING")).isTrue();
            assertThat(game.actors("green_slime")).hasSize(8);
            assertThat(game.actors("star")).isEmpty();
        }
    }

    @Test
    void theStatusBarShowsScoresFloorAndTime() {
        Game game = score(Game.onFloor(12, 0, Map.of()), 1_234_560);
        int time = game.value("time_left");

        assertThat(row(game.frames(1), 1)).isEqualTo("1234560 1234560 12 " + time);
    }

    @Test
    void theLastMinuteIsRed() {
        Game game = Game.onFloor(1, 0, Map.of()).frames(2);
        assertThat(timeInk(game)).isEqualTo(Names.constant("INK_WHITE"));

        game.set("time_left", 10).frames(10);
        assertThat(row(game, 1)).endsWith(" 1 60");
        assertThat(timeInk(game)).isEqualTo(Names.constant("INK_RED"));
    }

    @Test
    void theInventoryShowsEachItemAndTheKey() {
        Game game = Game.onFloor(1, 0, Map.of("boots", "BOOTS", "pearl", "PEARL"));
        assertThat(icons(game.frames(1), SpriteField.TILE))
                .containsExactly(tile("item_icons", "BOOTS"), tile("item_icons", "PEARL"));

        assertThat(icons(game.set("hero.has_key", 1).frames(1), SpriteField.TILE))
                .hasSize(3)
                .endsWith(tile("props", "KEY_PROP"));
    }

    @Test
    void aFullInventoryFitsBesideTheKey() {
        Game game = start(new Game());
        for (int pocket = 0; pocket < POCKETS; pocket++) {
            game.machine().poke(Names.variable("player.mattock").address() + pocket, Names.constant("PEARL"));
        }

        assertThat(icons(game.frames(1), SpriteField.X)).hasSize(POCKETS).allMatch(x -> x + 11 <= 256 - 16);
    }

    private static int timeInk(Game game) {
        return Cabinet.cell(game, 31, 1) / (VideoSpec.CELL_TILE + 1);
    }

    private static int tile(String sheet, String picture) {
        return Names.constant(sheet) + 4 * Names.constant(picture);
    }

    private static List<Integer> icons(Game game, SpriteField field) {
        return IntStream.rangeClosed(0, POCKETS)
                .map(icon -> Names.constant("ICON_SPRITES") + icon * SPRITE_BYTES)
                .filter(sprite -> game.machine().peekWord(sprite + SpriteField.TILE.offset()) != 0)
                .mapToObj(sprite -> (int) (short) game.machine().peekWord(sprite + field.offset()))
                .toList();
    }
}
