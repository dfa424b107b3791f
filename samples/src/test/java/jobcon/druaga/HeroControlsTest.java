package jobcon.druaga;

import static jobcon.druaga.Arena.HOME;
import static jobcon.druaga.Game.SWORD;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import jobcon.spec.machine.IoRegister;
import jobcon.vm.core.FrameInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeroControlsTest {
    private static final Cell JUNCTION = new Cell(4, 1);
    private static final int RIGHT = Way.RIGHT.pad();
    private static final int DOWN = Way.DOWN.pad();

    private final Arena arena = new Arena();
    private final Game game = arena.game();

    @Test
    void heWalksHalfAPixelAFrameAndStopsWithTheLever() {
        game.hold(RIGHT, 20).frames(20);
        assertThat(game.value("hero.x")).isEqualTo(HOME.x() + 10);
        game.hold(Way.LEFT.pad(), 8);
        assertThat(game.value("hero.x")).isEqualTo(HOME.x() + 6);
    }

    @Test
    void bootsDoubleHisSpeed() {
        arena.give("BOOTS");
        assertThat(game.hold(RIGHT, 20).value("hero.x")).isEqualTo(HOME.x() + 20);
    }

    @Test
    void aWallStopsHim() {
        game.hold(RIGHT, 300);
        assertThat(game.value("hero.x")).isEqualTo(new Cell(6, 1).x());
        assertThat(game.is("hero.pushing", "RIGHT")).isTrue();
        assertThat(game.value("hero.walking")).isZero();
    }

    @ParameterizedTest
    @CsvSource({"-20, 20", "-1, 1", "1, 1", "4, 4"})
    void aSidewaysLeverTakesHimToTheOpening(int pixelsPast, int pixelsToGo) {
        game.holdUntil(RIGHT, () -> game.value("hero.x") == JUNCTION.x() + pixelsPast, 200);
        game.hold(DOWN, 2 * (pixelsToGo + 5));
        assertThat(game.value("hero.x")).isEqualTo(JUNCTION.x());
        assertThat(game.value("hero.y")).isEqualTo(JUNCTION.y() + 5);
    }

    @Test
    void wellPastAnOpeningASidewaysLeverCountsAsForward() {
        game.holdUntil(RIGHT, () -> game.value("hero.x") == JUNCTION.x() + 5, 200);
        game.hold(DOWN, 100);
        assertThat(game.value("hero.x")).isEqualTo(JUNCTION.next(Way.RIGHT).x());
        assertThat(game.is("hero.pushing", "DOWN")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"RIGHT, DOWN", "DOWN, RIGHT", "UP, LEFT", "LEFT, RIGHT"})
    void theNewerOfTwoWaysWinsUntilItIsLetGo(Way older, Way newer) {
        game.hold(older.pad(), 2).hold(older.pad() | newer.pad(), 3);
        assertThat(game.value("lever")).isEqualTo(newer.ordinal());
        assertThat(game.hold(older.pad(), 1).value("lever")).isEqualTo(older.ordinal());
        assertThat(game.frames(1).is("lever", "NO_WAY")).isTrue();
    }

    @Test
    void onADiagonalHeWalksOnUntilTheNewerWayOpens() {
        game.hold(RIGHT, 2).hold(RIGHT | DOWN, 2 * (2 * Cell.PITCH + 4));
        assertThat(game.value("hero.x")).isEqualTo(JUNCTION.x());
        assertThat(game.value("hero.y")).isEqualTo(JUNCTION.y() + 5);
    }

    @Test
    void onlyTheSecondPlayerMayUseTheSecondPad() {
        FrameInput secondPad = new FrameInput(0, RIGHT, false, 0, false);
        assertThat(game.run(secondPad).is("lever", "NO_WAY")).isTrue();
        assertThat(game.set("turn", 1).run(secondPad).is("lever", "RIGHT")).isTrue();
        assertThat(game.hold(DOWN, 1).is("lever", "DOWN")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1, 16", "9, 96", "18, 200"})
    void theCameraCentresHimWithinTheMaze(int column, int scroll) {
        arena.stand(new Cell(column, 1), Way.RIGHT);
        assertThat(game.machine().peekWord(IoRegister.LAYER0_X.address())).isEqualTo(scroll);
    }

    @ParameterizedTest
    @CsvSource({"GAUNTLET, 48, 36", "HYPER_GAUNTLET, 24, 18"})
    void theSwordTakesTimeToDrawAndToSheathe(String gauntlet, int draw, int sheathe) {
        game.set("player.gauntlet", Names.constant(gauntlet)).hold(SWORD, 1);
        assertThat(arena.framesUntil(SWORD, () -> !game.is("hero.pose", "DRAWING"), 100))
                .isEqualTo(draw);
        assertThat(game.hold(SWORD, 100).is("hero.pose", "DRAWN")).isTrue();
        game.frames(1);
        assertThat(arena.framesUntil(0, () -> game.is("hero.pose", "SHEATHED"), 100))
                .isEqualTo(sheathe);
        assertThat(arena.deeds()).singleElement().matches(deed -> deed.is("SWUNG"));
    }

    @Test
    void theEvilGauntletCannotDraw() {
        game.set("player.gauntlet", Names.constant("EVIL_GAUNTLET"));
        assertThat(game.hold(SWORD, 60).is("hero.pose", "SHEATHED")).isTrue();
    }

    @Test
    void heStartsFacingAPassage() {
        for (int seed = 0; seed < 12; seed++) {
            Game fresh = Game.onFloor(1, seed, Map.of());
            assertThat(fresh.open(fresh.cell("hero.cell"), Way.of(fresh.value("hero.facing"))))
                    .isTrue();
        }
    }
}
