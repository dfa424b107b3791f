package jobcon.druaga;

import static jobcon.druaga.EmptyFloor.touches;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Knights, and the lizardman and ropers, who walk as they do. The top row is open from (1, 1) to (6, 1). */
class KnightsTest {
    private static final int FRAMES_A_CELL = 48;

    private final EmptyFloor floor = new EmptyFloor();
    private final Game game = floor.game();

    @ParameterizedTest
    @CsvSource({
        "blue_knight,   LIKE_KNIGHT,    24,  24, 1000",
        "black_knight,  LIKE_KNIGHT,    48,  48, 1000",
        "mirror_knight, LIKE_KNIGHT,    48,  48, 2000",
        "hyper_knight,  LIKE_KNIGHT,    96,  96, 3000",
        "red_knight,    LIKE_KNIGHT,    144, 24, 1200",
        "lizardman,     LIKE_LIZARDMAN, 96,  96, 200",
        "green_roper,   LIKE_ROPER,     58,  21, 500",
        "red_roper,     LIKE_ROPER,     58,  21, 500",
        "blue_roper,    LIKE_ROPER,     58,  21, 500"
    })
    void eachHasItsStrengthAndWorth(String kind, String touch, int hp, int heals, int points) {
        Actor foe = floor.spawn(kind, new Cell(2, 1));
        game.frames(1);
        assertThat(touches(foe, touch)).isTrue();
        assertThat(foe.value("hp")).isEqualTo(hp);
        assertThat(foe.value("heals")).isEqualTo(heals);
        assertThat(foe.value("points")).isEqualTo(points);
    }

    @ParameterizedTest
    @ValueSource(strings = {"blue_knight", "mirror_knight", "lizardman", "green_roper"})
    void itFollowsTheRightHandWallAtHalfAPixelAFrame(String kind) {
        Cell cell = new Cell(2, 1);
        Way way = Way.UP;
        Actor foe = floor.spawn(kind, cell);
        game.frames(1);
        for (int step = 0; step < 20; step++) {
            way = way.turned(1);
            while (!game.open(cell, way)) {
                way = way.turned(-1);
            }
            cell = cell.next(way);
            game.frames(FRAMES_A_CELL);
            assertThat(new int[] {foe.x(), foe.y()}).containsExactly(cell.x(), cell.y());
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1, LEFT", "18, 1, RIGHT", "4, 9, DOWN"})
    void itHeadsForTheHeroInItsRowOrColumn(int column, int row, Way way) {
        floor.putHero(new Cell(column, row));
        Actor knight = floor.spawn("black_knight", new Cell(4, 1));
        game.frames(1 + FRAMES_A_CELL);
        assertThat(knight.cell()).isEqualTo(new Cell(4, 1).next(way));
    }

    @Test
    void itDoesNotGoThroughAWallToHim() {
        floor.putHero(new Cell(2, 9));
        Actor knight = floor.spawn("black_knight", new Cell(2, 1));
        game.frames(1 + FRAMES_A_CELL);
        assertThat(knight.cell()).isEqualTo(new Cell(3, 1));
    }

    @ParameterizedTest
    @CsvSource({"mirror_knight, 20", "hyper_knight, 10", "demon_knight, 20"})
    void onlySomeKeepUpWithBoots(String kind, int pixels) {
        game.set("hero.pace", Names.constant("RUN"));
        Actor knight = floor.spawn(kind, new Cell(2, 1));
        game.frames(1 + 20);
        assertThat(knight.x()).isEqualTo(new Cell(2, 1).x() + pixels);
    }
}
