package jobcon.druaga;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MazeTest {
    /** The arcade game's first floor, as published. */
    private static final String FLOOR_1 = """
            +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+
            |           |                   |   |
            + +-+-+ +-+ + +-+-+-+-+-+-+ + + + +-+
            |   |     |     |           | |     |
            + +-+-+-+-+-+-+ +-+-+-+ +-+-+-+-+-+ +
            | |   |   |       |       |         |
            + +-+ + + + +-+-+ +-+ + + +-+ +-+-+ +
            |   |   |     |     | | |   | | | | |
            +-+ +-+ +-+-+-+-+-+ +-+ +-+ +-+ + + +
            |     |     |         |   | | |     |
            + +-+ +-+-+ +-+ +-+ + +-+ +-+ +-+ +-+
            | |   | |     |   | |   |       |   |
            + +-+ + +-+-+ +-+ +-+-+-+-+ +-+-+-+ +
            |   | |   |     |         |       | |
            +-+ +-+ + +-+ + +-+ + + + +-+ + +-+-+
            |       |   | |   | | | |   | |     |
            +-+ + +-+-+ +-+-+ +-+-+-+-+ +-+-+-+ +
            |   |     |   |           |     |   |
            +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+
            """;

    @Test
    void theFirstFloorIsTheArcades() {
        Game game = Game.onFloor(1, 0, Map.of());
        StringBuilder picture = new StringBuilder("+" + "-+".repeat(Cell.COLUMNS) + "\n");
        for (int row = 1; row <= Cell.ROWS; row++) {
            StringBuilder below = new StringBuilder("+");
            picture.append('|');
            for (int column = 1; column <= Cell.COLUMNS; column++) {
                Cell cell = new Cell(column, row);
                picture.append(game.open(cell, Way.RIGHT) ? "  " : " |");
                below.append(game.open(cell, Way.DOWN) ? " +" : "-+");
            }
            picture.append('\n').append(below).append('\n');
        }
        assertThat(picture).hasToString(FLOOR_1);
    }

    @Test
    void everyFloorIsConnectedAndTheirDirectionsHaveTheArcadesSum() {
        int sum = 0;
        for (int floor = 1; floor <= 60; floor++) {
            Game game = Game.onFloor(floor, 0, Map.of());
            assertThat(reachable(game)).as("floor %d", floor).containsExactlyInAnyOrderElementsOf(Cell.ALL);
            for (Cell cell : Cell.ALL) {
                if (cell.column() < Cell.COLUMNS && cell.row() < Cell.ROWS) {
                    sum += game.value("pillars[" + cell.number() + "]");
                }
            }
        }
        assertThat(sum).isEqualTo(14004);
    }

    private static Set<Cell> reachable(Game game) {
        Set<Cell> seen = new HashSet<>(List.of(new Cell(1, 1)));
        Deque<Cell> waiting = new ArrayDeque<>(seen);
        while (!waiting.isEmpty()) {
            Cell cell = waiting.remove();
            for (Way way : Way.values()) {
                if (game.open(cell, way) && seen.add(cell.next(way))) {
                    waiting.add(cell.next(way));
                }
            }
        }
        return seen;
    }
}
