package jobcon.druaga;

import static jobcon.druaga.EmptyFloor.touches;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The top row is open from (1, 1) to a wall after (6, 1). Of the cells between, (4, 1) is the first to open downward. */
class SpellsTest {
    private static final Cell CORNER = new Cell(1, 1);
    private static final Cell BEFORE_THE_WALL = new Cell(6, 1);
    private static final int PIXELS_A_FRAME = 4;
    private static final int FRAMES_A_CELL = Cell.PITCH / PIXELS_A_FRAME;

    private final EmptyFloor floor = new EmptyFloor();
    private final Game game = floor.game();

    @Test
    void aWhiteSpellFliesFourPixelsAFrameAndEndsAtAWall() {
        Actor spell = cast("white_spell", CORNER, Way.RIGHT);
        for (int frame = 0; frame < 5 * FRAMES_A_CELL; frame++) {
            assertThat(spell.x()).isEqualTo(CORNER.x() + frame * PIXELS_A_FRAME);
            game.frames(1);
        }
        assertThat(game.actors()).isEmpty();
        assertThat(game.open(BEFORE_THE_WALL, Way.RIGHT)).isFalse();
    }

    @Test
    void aBlueSpellBreaksOneWall() {
        assertThat(flight(cast("blue_spell", CORNER, Way.RIGHT))).isEqualTo(5 * FRAMES_A_CELL);
        assertThat(game.open(BEFORE_THE_WALL, Way.RIGHT)).isTrue();
        assertThat(game.open(new Cell(7, 1), Way.LEFT)).isTrue();
        assertThat(game.open(new Cell(16, 1), Way.RIGHT)).isFalse();
    }

    @Test
    void aBlueSpellSparesTheBorder() {
        assertThat(flight(cast("blue_spell", BEFORE_THE_WALL, Way.LEFT))).isEqualTo(5 * FRAMES_A_CELL);
        assertThat(game.open(CORNER, Way.LEFT)).isFalse();
    }

    @Test
    void aGreenSpellPassesWallsAsFarAsTheBorder() {
        assertThat(flight(cast("green_spell", CORNER, Way.RIGHT))).isEqualTo(17 * FRAMES_A_CELL);
        assertThat(flight(cast("green_spell", CORNER, Way.DOWN))).isEqualTo(8 * FRAMES_A_CELL);
        assertThat(game.open(BEFORE_THE_WALL, Way.RIGHT)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1, RIGHT, 4, 1", // an opening on its right
        "6, 1, LEFT, 4, 1", // on its left
        "1, 2, RIGHT, 2, 2", // a wall
        "1, 1, UP, 1, 1" // no room to fly
    })
    void aRedSpellBecomesAFireAtAWallOrASideOpening(int column, int row, Way way, int fireColumn, int fireRow) {
        flight(cast("red_spell", new Cell(column, row), way));
        Actor fire = game.actors("fire").get(0);
        assertThat(fire.cell()).isEqualTo(new Cell(fireColumn, fireRow));
        assertThat(touches(fire, "LIKE_FIRE")).isTrue();
    }

    @Test
    void aFireBurnsFor128To255Frames() {
        IntSummaryStatistics lives = IntStream.range(0, 100)
                .map(i -> flight(cast("fire", CORNER, Way.UP)))
                .summaryStatistics();
        assertThat(lives.getMin()).isBetween(128, 140);
        assertThat(lives.getMax()).isBetween(243, 255);
    }

    private Actor cast(String kind, Cell from, Way way) {
        Actor spell = floor.spawn(kind, from).set("facing", way.ordinal()).set("pace", Names.constant("FLY"));
        game.frames(1);
        return spell;
    }

    private int flight(Actor spell) {
        return floor.framesUntil(() -> !spell.alive(), 300);
    }
}
