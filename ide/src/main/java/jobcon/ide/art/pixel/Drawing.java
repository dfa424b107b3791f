package jobcon.ide.art.pixel;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import jobcon.ide.art.canvas.Cell;
import jobcon.spec.machine.Video;
import org.jspecify.annotations.Nullable;

/**
 * The pixel editor's state: the sheet, and the selected colour, grid and picture. Every edit goes through this class.
 */
final class Drawing {
    private final Consumer<byte[]> store;
    private final List<Runnable> listeners = new ArrayList<>();
    private SheetFile file;
    private Rules rules;
    private @Nullable Bitmap draft;
    private String message = "";
    private int ink;
    private int grid;
    /** A pixel of the selected picture, so that the selection survives a change of grid or size. */
    private Cell focus = new Cell(0, 0);

    private @Nullable Frames frames;

    /** {@code store} receives the encoded PNG file after each edit. */
    Drawing(SheetFile file, Rules rules, Consumer<byte[]> store) {
        this.file = file;
        this.rules = rules;
        this.store = store;
        grid = rules.size().orElse(Video.TILE_SIDE);
        ink = IntStream.range(0, colours().size())
                .filter(entry -> !colours().isClear(entry) && isAllowed(entry))
                .findFirst()
                .orElse(0);
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    void changed() {
        listeners.forEach(Runnable::run);
    }

    /** The committed image, as stored in the buffer. */
    Bitmap bitmap() {
        return file.bitmap();
    }

    /** The image including the uncommitted gesture. */
    Bitmap shown() {
        return draft == null ? bitmap() : draft;
    }

    Colours colours() {
        return shown().colours();
    }

    Rules rules() {
        return rules;
    }

    /** Reloads the file after an undo or an external change. */
    void load(SheetFile other) {
        file = other;
        frames = frames != null && frames.last() < layout().count() ? frames : null;
        settle("");
    }

    void follow(Rules other) {
        boolean resized = !other.size().equals(rules.size());
        rules = other;
        if (colours().key() != rules.key()) {
            file = new SheetFile(bitmap().with(new Colours(bitmap().colours().entries(), rules.key())), file.indexed());
        }
        if (resized) {
            setGrid(rules.size().orElse(grid));
        }
        changed();
    }

    void preview(Bitmap next) {
        draft = next;
        message = "";
        changed();
    }

    /**
     * Commits an edit, unless the assembler would reject the result: then returns false, and {@link #message} says why.
     */
    boolean commit(Bitmap next) {
        SheetFile changed = new SheetFile(next, file.indexed());
        byte[] png = changed.encode();
        // Adding an unused colour does not change a file that has no palette.
        if (!Arrays.equals(png, file.encode())) {
            Rules.Verdict verdict = rules.judge(png);
            if (verdict.objection().isPresent()) {
                boolean recoloured = !next.colours().equals(bitmap().colours());
                settle("Not done, since the game would no longer build: "
                        + verdict.objection().get() + "." + (recoloured ? rules.sharing() : ""));
                return false;
            }
            rules = verdict.rules();
            store.accept(png);
        }
        load(changed);
        return true;
    }

    /** Discards the draft, and shows a message, which may be empty. */
    void settle(String text) {
        draft = null;
        message = text;
        ink = Math.min(ink, colours().size() - 1);
        changed();
    }

    String message() {
        return message;
    }

    /**
     * The sheet with a transparent entry, added if necessary. If the palette is full, shows a message and returns
     * empty.
     */
    Optional<Bitmap> erasable() {
        Colours colours = bitmap().colours().having(Colours.CLEAR);
        if (colours.find(Colours.CLEAR).isPresent()) {
            return Optional.of(bitmap().with(colours));
        }
        // Many programs pad a palette to 256 entries.
        int unused = bitmap().entriesIn(bitmap().bounds()).previousClearBit(Colours.MOST - 1);
        if (unused < 0) {
            settle("All " + Colours.MOST + " entries of the palette are in use, and none is transparent.");
            return Optional.empty();
        }
        return Optional.of(bitmap().with(colours.with(unused, Colours.CLEAR)));
    }

    int ink() {
        return ink;
    }

    void setInk(int entry) {
        ink = Math.floorMod(entry, bitmap().colours().size());
        changed();
    }

    /** Whether an entry's colour is permitted by the sheet's {@code palette =} option. */
    boolean isAllowed(int entry) {
        return colours().isClear(entry)
                || rules.fixedColours()
                        .map(fixed -> fixed.contains(colours().colour(entry)))
                        .orElse(true);
    }

    /** The colours of the {@code palette =} option's palette that the file lacks. */
    List<Integer> offeredColours() {
        return rules.fixedColours().orElse(List.of()).stream()
                .filter(colour -> bitmap().colours().find(colour).isEmpty())
                .distinct()
                .toList();
    }

    /** Adds an entry, and selects it. */
    void addColour(int colour) {
        if (colours().size() == Colours.MOST) {
            settle("The palette is full.");
        } else if (commit(bitmap().with(colours().plus(colour)))) {
            setInk(colours().size() - 1);
        }
    }

    /** The sheet with another colour in the selected entry. */
    Bitmap recoloured(int colour) {
        return bitmap().with(bitmap().colours().with(ink, colour));
    }

    SheetGrid layout() {
        return new SheetGrid(bitmap().width(), bitmap().height(), grid);
    }

    void setGrid(int size) {
        frames = size == grid ? frames : null;
        grid = size;
        changed();
    }

    int picture() {
        return layout().pictureAt(focus);
    }

    Rectangle pictureBounds() {
        return layout().boundsOf(picture());
    }

    void choosePicture(int picture) {
        Rectangle bounds = layout().boundsOf(Math.floorMod(picture, layout().count()));
        focus = new Cell(bounds.x, bounds.y);
        changed();
    }

    /** The animation's frames: the marked range if it includes the selected picture, or else that picture's row. */
    Frames frames() {
        return frames != null && frames.contains(picture()) ? frames : Frames.rowOf(picture(), layout());
    }

    void markFrames(Frames marked) {
        frames = marked;
        changed();
    }

    /** The grid that a resize uses: the editor's grid, or the build's picture size if that is larger. */
    SheetGrid growth() {
        return new SheetGrid(
                bitmap().width(), bitmap().height(), Math.max(grid, rules.size().orElse(grid)));
    }

    /**
     * Resizes the sheet, in pictures. Pictures keep their numbers if {@code keepNumbers}, and otherwise their
     * positions.
     */
    void resize(int columns, int rows, boolean keepNumbers) {
        SheetGrid old = growth();
        int size = old.size();
        if ((long) columns * rows * size * size > SheetFile.MOST_PIXELS) {
            settle("Not done: the machine has only " + Video.TILES + " tiles.");
            return;
        }
        erasable().ifPresent(sheet -> {
            int clear = sheet.colours().find(Colours.CLEAR).orElseThrow();
            commit(Bitmap.of(columns * size, rows * size, sheet.colours(), (x, y) -> {
                int picture = y / size * columns + x / size;
                int oldX = keepNumbers ? picture % old.columns() * size + x % size : x;
                int oldY = keepNumbers ? picture / old.columns() * size + y % size : y;
                return oldX < old.width() && oldY < old.height() ? sheet.entry(oldX, oldY) : clear;
            }));
        });
    }
}
