package jobcon.ide.art.pixel;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import jobcon.ide.art.canvas.Cell;
import jobcon.ide.art.canvas.Shapes;
import jobcon.ide.art.canvas.Tool;
import jobcon.ide.art.pixel.Selection.Floating;
import org.jspecify.annotations.Nullable;

/** Applies the drawing tools to a sheet. Each gesture, from press to release, is one edit. */
final class ToolController {
    private record Gesture(Consumer<Cell> drag, Runnable release) {}

    private final Drawing drawing;
    private final Selection selection;
    private @Nullable Gesture gesture;
    private @Nullable Floating carried;
    /** Where the last gesture ended. */
    private @Nullable Cell last;

    ToolController(Drawing drawing, Selection selection) {
        this.drawing = drawing;
        this.selection = selection;
    }

    /** The status bar's hint for a tool. */
    static String hint(Tool tool) {
        return switch (tool) {
            case PENCIL, ERASER -> "Shift joins to the last point. The right button picks a colour.";
            case LINE -> "Shift keeps to 45°.";
            case BOX, OVAL -> "Shift fills it.";
            case FILL -> "Fills within one picture. Shift fills across the sheet.";
            case PICKER -> "Click a pixel to take its colour.";
            case SELECT -> "Drag, or click a picture. Drag inside to move; Shift copies.";
        };
    }

    void press(Tool tool, Cell start, boolean shift) {
        cancel();
        boolean inside = drawing.bitmap().bounds().contains(start.x(), start.y());
        if (inside && tool != Tool.PICKER) {
            drawing.choosePicture(drawing.layout().pictureAt(start));
        }
        gesture = switch (tool) {
            case PENCIL -> paint(drawing.bitmap(), drawing.ink(), trail(start, shift));
            case ERASER ->
                drawing.erasable()
                        .map(sheet ->
                                paint(sheet, sheet.colours().find(Colours.CLEAR).orElseThrow(), trail(start, shift)))
                        .orElse(null);
            case LINE -> paint(end -> Shapes.line(start, shift ? snapped(start, end) : end));
            case BOX -> paint(end -> Shapes.box(start, end, shift));
            case OVAL -> paint(end -> Shapes.oval(start, end, shift));
            case FILL -> {
                Rectangle within =
                        selection.area().orElse(shift ? drawing.bitmap().bounds() : drawing.pictureBounds());
                List<Cell> cells = Shapes.flood(start, within, this::fillValue);
                yield paint(end -> cells);
            }
            case PICKER -> new Gesture(this::pick, () -> {});
            case SELECT ->
                selection
                                .area()
                                .filter(area -> area.contains(start.x(), start.y()))
                                .isPresent()
                        ? selection
                                .lift(shift)
                                .map(piece -> carry(piece, start))
                                .orElse(null)
                        : select(start, inside);
        };
        Cell before = last;
        drag(start);
        last = tool == Tool.PICKER ? before : last;
    }

    void drag(Cell cell) {
        if (gesture != null) {
            last = cell;
            gesture.drag().accept(cell);
        }
    }

    void release() {
        Gesture ended = gesture;
        gesture = null;
        if (ended != null) {
            ended.release().run();
        }
    }

    /** Cancels the gesture in progress. Returns false if there was none. */
    boolean cancel() {
        boolean busy = gesture != null;
        gesture = null;
        carried = null;
        drawing.settle("");
        return busy;
    }

    /** The selection's bounds, following any drag in progress. */
    Optional<Rectangle> marquee() {
        return Optional.ofNullable(carried).map(Floating::area).or(selection::area);
    }

    /** The value that a flood fill compares. All transparent entries count as equal. */
    private int fillValue(int x, int y) {
        return drawing.bitmap().colour(x, y) == Colours.CLEAR
                ? Colours.CLEAR
                : drawing.bitmap().entry(x, y);
    }

    private Function<Cell, List<Cell>> trail(Cell start, boolean joined) {
        List<Cell> trail = new ArrayList<>(List.of(joined && last != null ? last : start));
        return end -> {
            trail.addAll(Shapes.line(trail.get(trail.size() - 1), end));
            return trail;
        };
    }

    private static Cell snapped(Cell start, Cell end) {
        int across = end.x() - start.x();
        int down = end.y() - start.y();
        int length = Math.max(Math.abs(across), Math.abs(down));
        return new Cell(
                start.x() + (2 * Math.abs(across) < length ? 0 : Integer.signum(across) * length),
                start.y() + (2 * Math.abs(down) < length ? 0 : Integer.signum(down) * length));
    }

    private Gesture paint(Function<Cell, List<Cell>> cellsTo) {
        return paint(drawing.bitmap(), drawing.ink(), cellsTo);
    }

    private Gesture paint(Bitmap sheet, int entry, Function<Cell, List<Cell>> cellsTo) {
        Rectangle clip = selection.area().orElse(sheet.bounds());
        return new Gesture(
                end -> drawing.preview(sheet.painted(cellsTo.apply(end), clip, entry)),
                () -> drawing.commit(drawing.shown()));
    }

    private void pick(Cell cell) {
        if (drawing.bitmap().bounds().contains(cell.x(), cell.y())) {
            drawing.setInk(drawing.bitmap().entry(cell.x(), cell.y()));
        }
    }

    /** A click clears the selection, or selects the picture if there was none. */
    private Gesture select(Cell start, boolean inside) {
        Rectangle clicked = inside && selection.area().isEmpty() ? drawing.pictureBounds() : new Rectangle();
        return new Gesture(end -> selection.select(end.equals(start) ? clicked : Shapes.span(start, end)), () -> {});
    }

    private Gesture carry(Floating piece, Cell start) {
        return new Gesture(
                end -> {
                    carried = piece.movedBy(end.x() - start.x(), end.y() - start.y());
                    drawing.preview(carried.laid());
                },
                () -> {
                    Floating moved = carried;
                    carried = null;
                    if (moved == null || moved.equals(piece)) {
                        drawing.settle("");
                    } else {
                        selection.drop(moved);
                    }
                });
    }
}
