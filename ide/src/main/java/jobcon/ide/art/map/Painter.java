package jobcon.ide.art.map;

import java.awt.Rectangle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import jobcon.assembler.asset.Grid;
import jobcon.assembler.asset.Square;
import jobcon.ide.art.canvas.Cell;
import jobcon.ide.art.canvas.Shapes;
import jobcon.ide.art.canvas.Tool;
import org.jspecify.annotations.Nullable;

/** Applies the drawing tools to one map layer. A drag edits a draft, which is committed once, when the drag ends. */
final class Painter {
    /** @param moved the original selection, if the drag began inside it */
    private record Drag(Tool tool, Cell start, @Nullable Rectangle moved) {}

    private final Consumer<Grid> commit;
    private Grid grid = new Grid(0, 0);
    private Grid draft = grid;
    private Grid stamp = Stamps.of(Square.EMPTY);
    private @Nullable Rectangle selection;
    private @Nullable Drag drag;
    private Cell last = new Cell(0, 0);

    Painter(Consumer<Grid> commit) {
        this.commit = commit;
    }

    /** Loads the layer's current grid. A different grid cancels any drag in progress. */
    void load(Grid layer) {
        if (layer != grid) {
            boolean resized = layer.width() != grid.width() || layer.height() != grid.height();
            grid = layer;
            draft = layer;
            drag = null;
            selection = resized ? null : selection;
        }
    }

    /** The layer, including the uncommitted drag. */
    Grid shown() {
        return draft;
    }

    Grid stamp() {
        return stamp;
    }

    void setStamp(Grid newStamp) {
        stamp = newStamp;
    }

    Optional<Rectangle> selection() {
        return Optional.ofNullable(selection);
    }

    Optional<Grid> selected() {
        return selection().map(area -> Stamps.part(grid, area));
    }

    boolean isDragging() {
        return drag != null;
    }

    /** The rectangle that the picker or box tool is dragging. */
    Optional<Rectangle> span() {
        return Optional.ofNullable(drag)
                .filter(held -> held.tool() == Tool.PICKER || held.tool() == Tool.BOX)
                .map(held -> within(Shapes.span(held.start(), last)));
    }

    void selectAll() {
        cancel();
        selection = Stamps.bounds(grid);
    }

    /** Cancels the drag and clears the selection. */
    void cancel() {
        drag = null;
        draft = grid;
        selection = null;
    }

    void press(Tool tool, Cell cell, boolean shift) {
        boolean moves = tool == Tool.SELECT && selection != null && selection.contains(cell.x(), cell.y());
        drag = new Drag(tool, cell, moves ? selection : null);
        selection = moves ? selection : null;
        last = cell;
        draft = grid.copy();
        if (tool == Tool.FILL) {
            pattern(Shapes.flood(cell, Stamps.bounds(grid), new TileIds()::at), cell);
        } else {
            drag(cell, shift);
        }
    }

    /** Continues the drag. {@code shift} makes a box hollow, and makes a move copy the selection. */
    void drag(Cell cell, boolean shift) {
        Drag held = drag;
        if (held == null) {
            return;
        }
        switch (held.tool()) {
            case PENCIL -> stampAlong(Shapes.line(last, cell), held.start());
            case ERASER -> Shapes.line(last, cell).forEach(each -> draft.set(each.x(), each.y(), Square.EMPTY));
            case LINE -> {
                draft = grid.copy();
                stampAlong(Shapes.line(held.start(), cell), held.start());
            }
            case BOX -> {
                draft = grid.copy();
                pattern(Shapes.box(nearEdge(held.start()), nearEdge(cell), !shift), held.start());
            }
            case SELECT -> select(held, cell, shift);
            default -> {}
        }
        last = cell;
    }

    /** Ends the drag. Returns the picked tiles if the tool was the picker. */
    Optional<Grid> release() {
        Drag ended = drag;
        Optional<Grid> picked = span().filter(area -> !area.isEmpty()).map(area -> Stamps.part(grid, area));
        drag = null;
        if (ended == null || ended.tool() == Tool.PICKER) {
            draft = grid;
            return picked;
        }
        commit.accept(draft);
        return Optional.empty();
    }

    /** Replaces the selection with a block of the same size. Returns false if there is no selection. */
    boolean changeSelected(UnaryOperator<Grid> change) {
        Rectangle area = selection;
        if (area != null && drag == null) {
            Grid result = grid.copy();
            Stamps.put(change.apply(Stamps.part(grid, area)), result, area.x, area.y, true);
            commit.accept(result);
        }
        return area != null;
    }

    void eraseSelected() {
        changeSelected(block -> new Grid(block.width(), block.height()));
    }

    /** Moves the selection. Returns false if there is no selection. */
    boolean nudge(int right, int down) {
        Rectangle area = selection;
        if (area != null && drag == null) {
            move(area, right, down, false);
            commit.accept(draft);
        }
        return area != null;
    }

    private void select(Drag held, Cell cell, boolean copy) {
        Rectangle moved = held.moved();
        if (moved == null) {
            Rectangle area = within(Shapes.span(held.start(), cell));
            selection = area.isEmpty() ? null : area;
        } else {
            move(moved, cell.x() - held.start().x(), cell.y() - held.start().y(), copy);
        }
    }

    /** Moves or copies an area, clamped to the grid so that no tile is lost. */
    private void move(Rectangle area, int right, int down, boolean copy) {
        int x = Math.max(0, Math.min(grid.width() - area.width, area.x + right));
        int y = Math.max(0, Math.min(grid.height() - area.height, area.y + down));
        draft = grid.copy();
        if (!copy) {
            Stamps.put(new Grid(area.width, area.height), draft, area.x, area.y, true);
        }
        Stamps.put(Stamps.part(grid, area), draft, x, y, false);
        selection = new Rectangle(x, y, area.width, area.height);
    }

    /** Paints whole stamps, aligned to the start of the drag, so that a large stamp does not smear. */
    private void stampAlong(List<Cell> path, Cell start) {
        boolean erases = Stamps.isBlank(stamp);
        for (Cell cell : path) {
            int x = cell.x() - Math.floorMod(cell.x() - start.x(), stamp.width());
            int y = cell.y() - Math.floorMod(cell.y() - start.y(), stamp.height());
            Stamps.put(stamp, draft, x, y, erases);
        }
    }

    /** Covers the cells with the stamp, repeated. */
    private void pattern(List<Cell> cells, Cell start) {
        boolean erases = Stamps.isBlank(stamp);
        for (Cell cell : cells) {
            Square square = stamp.at(
                    Math.floorMod(cell.x() - start.x(), stamp.width()),
                    Math.floorMod(cell.y() - start.y(), stamp.height()));
            if (erases || !square.isEmpty()) {
                draft.set(cell.x(), cell.y(), square);
            }
        }
    }

    private Rectangle within(Rectangle area) {
        return area.intersection(Stamps.bounds(grid));
    }

    /** Clamps a cell to one step outside the grid, where a hollow box's edge is still invisible. */
    private Cell nearEdge(Cell cell) {
        return new Cell(
                Math.max(-1, Math.min(grid.width(), cell.x())), Math.max(-1, Math.min(grid.height(), cell.y())));
    }

    /** Assigns an ID to each distinct map tile, for a flood fill. */
    private final class TileIds {
        private final Map<Square, Integer> numbers = new HashMap<>();

        int at(int x, int y) {
            return numbers.computeIfAbsent(grid.at(x, y), square -> numbers.size());
        }
    }
}
