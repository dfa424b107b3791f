package jobcon.druaga;

import static jobcon.druaga.EmptyFloor.touches;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WispsTest {
    /** A maze with no loop has one passage fewer than cells, and a hand on the wall leads through each both ways. */
    private static final int STEPS_IN_A_TOUR = 2 * (Cell.COLUMNS * Cell.ROWS - 1);

    @ParameterizedTest
    @CsvSource({
        "slow_blue_wisp, LIKE_BLUE_WISP, -1, 48",
        "medium_blue_wisp, LIKE_BLUE_WISP, -1, 24",
        "fast_blue_wisp, LIKE_BLUE_WISP, -1, 12",
        "slow_red_wisp, LIKE_RED_WISP, 1, 48",
        "medium_red_wisp, LIKE_RED_WISP, 1, 24",
        "fast_red_wisp, LIKE_RED_WISP, 1, 12"
    })
    void aWispToursTheWholeMazeAlongOneWall(String kind, String touch, int side, int framesACell) {
        EmptyFloor floor = new EmptyFloor();
        Game game = floor.game();
        Cell cell = new Cell(1, 1);
        Actor wisp = floor.spawn(kind, cell);
        game.frames(1);
        Way way = Way.UP;
        Set<Cell> visited = new HashSet<>();
        for (int step = 0; step < STEPS_IN_A_TOUR; step++) {
            way = way.turned(side);
            while (!game.open(cell, way)) {
                way = way.turned(-side);
            }
            cell = cell.next(way);
            visited.add(cell);
            game.frames(framesACell);
            assertThat(List.of(wisp.x(), wisp.y())).containsExactly(cell.x(), cell.y());
        }
        assertThat(visited).hasSameSizeAs(Cell.ALL);
        assertThat(touches(wisp, touch)).isTrue();
    }
}
