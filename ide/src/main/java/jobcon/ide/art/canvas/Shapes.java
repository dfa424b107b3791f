package jobcon.ide.art.canvas;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;

/** Rasterises lines, boxes, ovals and flood fills into lists of cells. */
public final class Shapes {
    private Shapes() {}

    /** A line that includes both ends, with one cell for each step along the longer axis. */
    public static List<Cell> line(Cell from, Cell to) {
        long across = (long) to.x() - from.x();
        long down = (long) to.y() - from.y();
        double steps = (double) Math.max(Math.abs(across), Math.abs(down));
        List<Cell> cells = new ArrayList<>(List.of(from));
        for (int step = 1; step <= steps; step++) {
            cells.add(new Cell(
                    from.x() + (int) Math.round(across * step / steps),
                    from.y() + (int) Math.round(down * step / steps)));
        }
        return cells;
    }

    /** The rectangle that has these cells in opposite corners. */
    public static Rectangle span(Cell from, Cell to) {
        return new Rectangle(
                Math.min(from.x(), to.x()),
                Math.min(from.y(), to.y()),
                Math.abs(to.x() - from.x()) + 1,
                Math.abs(to.y() - from.y()) + 1);
    }

    public static List<Cell> box(Cell from, Cell to, boolean filled) {
        Rectangle span = span(from, to);
        return figure(span, cell -> span.contains(cell.x(), cell.y()), filled);
    }

    public static List<Cell> oval(Cell from, Cell to, boolean filled) {
        Rectangle span = span(from, to);
        Predicate<Cell> inside = cell -> {
            // The radii are slightly reduced, or the smallest ovals would be boxes.
            double x = (cell.x() + 0.5 - span.getCenterX()) / (span.width / 2.0 - 0.1);
            double y = (cell.y() + 0.5 - span.getCenterY()) / (span.height / 2.0 - 0.1);
            boolean onAxis = Math.abs(cell.x() + 0.5 - span.getCenterX()) <= 0.5
                    || Math.abs(cell.y() + 0.5 - span.getCenterY()) <= 0.5;
            return span.contains(cell.x(), cell.y()) && (onAxis || x * x + y * y <= 1);
        };
        return figure(span, inside, filled);
    }

    private static List<Cell> figure(Rectangle span, Predicate<Cell> inside, boolean filled) {
        List<Cell> cells = new ArrayList<>();
        for (int y = span.y; y < span.y + span.height; y++) {
            for (int x = span.x; x < span.x + span.width; x++) {
                Cell cell = new Cell(x, y);
                if (inside.test(cell) && (filled || !neighbours(cell).stream().allMatch(inside))) {
                    cells.add(cell);
                }
            }
        }
        return cells;
    }

    /** A four-connected flood fill: the cells within the bounds that are connected to the start and have its value. */
    public static List<Cell> flood(Cell start, Rectangle bounds, IntBinaryOperator valueAt) {
        if (!bounds.contains(start.x(), start.y())) {
            return List.of();
        }
        int value = valueAt.applyAsInt(start.x(), start.y());
        List<Cell> cells = new ArrayList<>(List.of(start));
        BitSet seen = new BitSet();
        seen.set(number(start, bounds));
        for (int next = 0; next < cells.size(); next++) {
            for (Cell cell : neighbours(cells.get(next))) {
                if (bounds.contains(cell.x(), cell.y())
                        && !seen.get(number(cell, bounds))
                        && valueAt.applyAsInt(cell.x(), cell.y()) == value) {
                    seen.set(number(cell, bounds));
                    cells.add(cell);
                }
            }
        }
        return cells;
    }

    private static int number(Cell cell, Rectangle bounds) {
        return (cell.y() - bounds.y) * bounds.width + cell.x() - bounds.x;
    }

    private static List<Cell> neighbours(Cell cell) {
        return List.of(
                new Cell(cell.x() - 1, cell.y()),
                new Cell(cell.x() + 1, cell.y()),
                new Cell(cell.x(), cell.y() - 1),
                new Cell(cell.x(), cell.y() + 1));
    }
}
