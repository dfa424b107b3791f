package jobcon.druaga;

import java.util.List;
import java.util.stream.IntStream;

/** A cell of the maze, counted from (1, 1) at the top left. */
record Cell(int column, int row) {
    static final int COLUMNS = 18;
    static final int ROWS = 9;
    static final int PITCH = 24;
    private static final int STRIDE = COLUMNS + 2;

    static final List<Cell> ALL = IntStream.range(0, COLUMNS * ROWS)
            .mapToObj(i -> new Cell(1 + i % COLUMNS, 1 + i / COLUMNS))
            .toList();

    static Cell numbered(int number) {
        return new Cell(number % STRIDE, number / STRIDE);
    }

    static Cell nearest(int x, int y) {
        return new Cell((x + PITCH / 2) / PITCH, (y + PITCH / 2) / PITCH);
    }

    int number() {
        return column + row * STRIDE;
    }

    int x() {
        return column * PITCH;
    }

    int y() {
        return row * PITCH;
    }

    Cell next(Way way) {
        return new Cell(column + way.dx(), row + way.dy());
    }

    boolean inside() {
        return column >= 1 && column <= COLUMNS && row >= 1 && row <= ROWS;
    }
}
