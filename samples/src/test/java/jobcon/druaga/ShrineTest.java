package jobcon.druaga;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Floor 60, played by pad. Its rows are halls that meet only in the last column. */
class ShrineTest {
    private static final Cell AURIN = new Cell(18, 5);
    private static final Cell ISEL = new Cell(1, 5);
    private static final Cell LOW_MARK = new Cell(10, 8);
    private static final Cell HIGH_MARK = new Cell(10, 2);
    private static final Cell LAST_MARK = new Cell(10, 5);
    private static final int PATIENCE = 600;

    private final Game game = Game.onFloor(
            60, 0, Map.of("boots", "BOOTS", "green_rod", "GREEN_ROD", "red_rod", "RED_ROD", "blue_rod", "BLUE_ROD"));

    @Test
    void theRiteInItsOrderWinsTheGame() {
        walkTo(AURIN);
        assertThat(game.shows("LOW MARK")).isTrue();
        faceDownOn(LOW_MARK);
        assertThat(game.shows("HIGH MARK")).isTrue();
        faceDownOn(HIGH_MARK);
        assertThat(game.actors("standing_rod")).extracting(Actor::cell).containsExactly(LOW_MARK, HIGH_MARK);
        assertThat(game.shows("ISEL")).isTrue();
        walkTo(ISEL);
        walkTo(LAST_MARK);
        assertThat(game.actors("isel").get(0).cell()).isEqualTo(LAST_MARK.next(Way.LEFT));
        assertThat(game.is("outcome", "UNDECIDED")).isTrue();
        game.holdUntil(Way.DOWN.pad(), () -> game.is("outcome", "WON"), 4);
    }

    @Test
    void noRodIsSetOutOfTurnOrWithoutFacingDown() {
        faceDownOn(LOW_MARK);
        walkTo(AURIN);
        faceDownOn(HIGH_MARK);
        walkTo(LOW_MARK);
        assertThat(game.actors("standing_rod")).isEmpty();
    }

    @Test
    void iselMustBeFetchedBeforeTheLastRod() {
        walkTo(AURIN);
        faceDownOn(LOW_MARK);
        faceDownOn(HIGH_MARK);
        faceDownOn(LAST_MARK);
        assertThat(game.is("outcome", "UNDECIDED")).isTrue();
    }

    @Test
    void aFakeRodWillNotDo() {
        game.set("player.blue_rod", Names.constant("FAKE_ROD"));
        walkTo(AURIN);
        faceDownOn(LOW_MARK);
        assertThat(game.shows("ALL THREE RODS")).isTrue();
        assertThat(game.actors("standing_rod")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"18, 5", "1, 5", "10, 8"})
    void stabbingAurinIselOrARodIsAZap(int column, int row) {
        walkTo(AURIN);
        faceDownOn(LOW_MARK);
        walkTo(new Cell(column, row));
        assertThat(game.is("outcome", "UNDECIDED")).isTrue();
        game.holdUntil(Game.SWORD, () -> game.is("outcome", "ZAPPED"), 60);
    }

    @Test
    void theTipOfTheBladeIsEnough() {
        walkTo(AURIN.next(Way.UP));
        game.hold(Game.SWORD, 60).holdUntil(Game.SWORD | Way.DOWN.pad(), () -> game.is("outcome", "ZAPPED"), 60);
        assertThat(AURIN.y() - game.value("hero.y")).isGreaterThan(16);
    }

    @Test
    void breakingAWallIsAZap() {
        game.set("player.mattock", Names.constant("GOLD_MATTOCK"));
        faceDownOn(LOW_MARK);
        game.frames(2).holdUntil(Game.SWORD, () -> game.is("outcome", "ZAPPED"), 60);
    }

    @Test
    void runningOutOfTimeIsAZap() {
        game.set("player.ring", Names.constant("BLUE_RING")).set("time_left", 10);
        game.until(() -> !game.is("outcome", "UNDECIDED"), 62 * 60);
        assertThat(game.is("outcome", "ZAPPED")).isTrue();
    }

    @Test
    void aSwordDrawnOnAMarkIsNoStab() {
        walkTo(AURIN);
        walkTo(LOW_MARK);
        assertThat(game.hold(Game.SWORD, 120).is("outcome", "UNDECIDED")).isTrue();
    }

    private void faceDownOn(Cell cell) {
        walkTo(cell);
        game.hold(Way.DOWN.pad(), 4);
    }

    private void walkTo(Cell cell) {
        if (game.value("hero.y") != cell.y()) {
            walk("hero.x", AURIN.x(), Way.RIGHT);
            walk("hero.y", cell.y(), Way.DOWN);
        }
        walk("hero.x", cell.x(), Way.RIGHT);
    }

    private void walk(String axis, int goal, Way rising) {
        Way way = game.value(axis) < goal ? rising : rising.opposite();
        game.holdUntil(way.pad(), () -> game.value(axis) == goal, PATIENCE);
    }
}
