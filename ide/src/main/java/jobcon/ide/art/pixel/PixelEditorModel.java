package jobcon.ide.art.pixel;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import jobcon.assembler.asset.AssetException;
import jobcon.ide.art.canvas.GridPoint;
import jobcon.spec.machine.VideoSpec;
import org.jspecify.annotations.Nullable;

/**
 * The pixel editor's state: the sheet, and the selected colour, grid and picture. Every edit goes through this class.
 */
final class PixelEditorModel {
    /** The edits whose check has not finished. Instances are compared by identity. */
    private static final class Unchecked {
        final SheetPngFile before;
        final int count;
        final byte[] png;

        Unchecked(SheetPngFile before, int count, byte[] png) {
            this.before = before;
            this.count = count;
            this.png = png;
        }
    }

    private final SheetStore store;
    private final List<Runnable> listeners = new ArrayList<>();
    private SheetPngFile file;
    private SheetEditValidator validator;
    private @Nullable IndexedBitmap draft;
    private @Nullable Unchecked unchecked;
    private String message = "";
    private int selectedEntry;
    private PictureGrid grid;
    /** A pixel of the selected picture, so that the selection survives a change of grid or size. */
    private GridPoint focus = new GridPoint(0, 0);

    private @Nullable AnimationRange frames;

    PixelEditorModel(SheetPngFile file, SheetEditValidator rules, SheetStore store) {
        this.file = file;
        this.validator = rules;
        this.store = store;
        grid = programGrid().orElse(PictureGrid.squares(VideoSpec.TILE_SIDE));
        selectedEntry = IntStream.range(0, colours().size())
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
    IndexedBitmap bitmap() {
        return file.bitmap();
    }

    /** The image including the uncommitted gesture. */
    IndexedBitmap shown() {
        return draft == null ? bitmap() : draft;
    }

    SheetPalette colours() {
        return shown().colours();
    }

    SheetEditValidator validator() {
        return validator;
    }

    /** Reloads the file after an undo or an external change. */
    void load(SheetPngFile other) {
        unchecked = null;
        show(other);
    }

    private void show(SheetPngFile other) {
        Optional<PictureGrid> before = programGrid();
        file = other;
        followProgramGrid(before);
        frames = frames != null && frames.last() < layout().count() ? frames : null;
        discardDraft("");
    }

    /** Ignored while edits are unchecked: a build that has them would excuse their errors. */
    void setValidator(SheetEditValidator other) {
        if (unchecked != null) {
            return;
        }
        Optional<PictureGrid> before = programGrid();
        validator = other;
        if (colours().key() != validator.key()) {
            file = new SheetPngFile(
                    bitmap().with(new SheetPalette(bitmap().colours().entries(), validator.key())), file.indexed());
        }
        followProgramGrid(before);
        changed();
    }

    /** How the program cuts the sheet, if it does. */
    Optional<PictureGrid> programGrid() {
        return validator.grid(bitmap().width(), bitmap().height());
    }

    private void followProgramGrid(Optional<PictureGrid> before) {
        if (!programGrid().equals(before)) {
            grid = programGrid().orElse(grid);
            frames = null;
        }
    }

    void preview(IndexedBitmap next) {
        draft = next;
        message = "";
        changed();
    }

    boolean isIndexed() {
        return file.indexed();
    }

    /**
     * Commits an edit, unless the assembler would reject the result: then returns false, and {@link #message} says why.
     * An edit whose check is slow is committed at once, and undone if that check fails.
     */
    boolean commit(IndexedBitmap next) {
        return commit(next, () -> {});
    }

    /** @param ifUndone runs if the edit is undone because its check fails */
    boolean commit(IndexedBitmap next, Runnable ifUndone) {
        return commit(new SheetPngFile(next, file.indexed()), ifUndone);
    }

    /** Commits an edit, and makes the file an indexed one. */
    boolean commitIndexed(IndexedBitmap next) {
        return commit(new SheetPngFile(next, true), () -> {});
    }

    private boolean commit(SheetPngFile changed, Runnable ifUndone) {
        byte[] png = changed.encode();
        // Adding an unused colour does not change a file that has no palette.
        if (Arrays.equals(png, file.encode())) {
            show(changed);
            return true;
        }
        boolean needsCheck;
        try {
            needsCheck = validator.needsBackgroundCheck(png);
        } catch (AssetException refused) {
            refuse(refused, changed);
            return false;
        }
        Unchecked edits = unchecked == null
                ? new Unchecked(file, 1, png)
                : new Unchecked(unchecked.before, unchecked.count + 1, png);
        unchecked = needsCheck ? edits : null;
        store.store(png);
        show(changed);
        if (needsCheck) {
            checkLater(edits, ifUndone);
        }
        return true;
    }

    private void checkLater(Unchecked edits, Runnable ifUndone) {
        SheetEditValidator rules = validator;
        store.checkLater(() -> {
            try {
                SheetEditValidator next = rules.checked(edits.png);
                return () -> settle(edits, () -> setValidator(next));
            } catch (AssetException refused) {
                return () -> settle(edits, () -> {
                    SheetPngFile rejected = file;
                    IntStream.range(0, edits.count).forEach(edit -> store.undo());
                    show(edits.before);
                    refuse(refused, rejected);
                    ifUndone.run();
                });
            }
        });
    }

    /** Acts on a check's result, unless the file has changed since. */
    private void settle(Unchecked checked, Runnable action) {
        if (checked.equals(unchecked)) {
            unchecked = null;
            action.run();
        }
    }

    private void refuse(AssetException refused, SheetPngFile rejected) {
        boolean recoloured = !rejected.bitmap().colours().equals(bitmap().colours());
        discardDraft("Not done, since the game would no longer build: " + refused.getMessage() + "."
                + (recoloured ? validator.sharing() : ""));
    }

    /** Discards the draft, and shows a message, which may be empty. */
    void discardDraft(String text) {
        draft = null;
        message = text;
        selectedEntry = Math.min(selectedEntry, colours().size() - 1);
        changed();
    }

    String message() {
        return message;
    }

    /**
     * The sheet with a transparent entry, added if necessary. If the palette is full, shows a message and returns
     * empty.
     */
    Optional<IndexedBitmap> withTransparentEntry() {
        SheetPalette colours = bitmap().colours().withColour(SheetPalette.CLEAR);
        if (colours.find(SheetPalette.CLEAR).isPresent()) {
            return Optional.of(bitmap().with(colours));
        }
        // Many programs pad a palette to 256 entries.
        int unused = bitmap().entriesIn(bitmap().bounds()).previousClearBit(SheetPalette.MAX_ENTRIES - 1);
        if (unused < 0) {
            discardDraft(
                    "All " + SheetPalette.MAX_ENTRIES + " entries of the palette are in use, and none is transparent.");
            return Optional.empty();
        }
        return Optional.of(bitmap().with(colours.with(unused, SheetPalette.CLEAR)));
    }

    int selectedEntry() {
        return selectedEntry;
    }

    void selectEntry(int entry) {
        selectedEntry = Math.floorMod(entry, bitmap().colours().size());
        changed();
    }

    /** Whether an entry's colour is permitted by the sheet's {@code palette =} option. */
    boolean isAllowed(int entry) {
        Optional<List<Integer>> fixed = validator.fixedColours();
        return colours().isClear(entry)
                || fixed.isEmpty()
                || fixed.get().contains(colours().colour(entry));
    }

    /** The colours of the {@code palette =} option's palette that the file lacks. */
    List<Integer> offeredColours() {
        return validator.fixedColours().orElse(List.of()).stream()
                .filter(colour -> bitmap().colours().find(colour).isEmpty())
                .distinct()
                .toList();
    }

    /** Adds an entry, and selects it. */
    void addColour(int colour) {
        if (colours().size() == SheetPalette.MAX_ENTRIES) {
            discardDraft("The palette is full.");
        } else if (commit(bitmap().with(colours().plus(colour)))) {
            selectEntry(colours().size() - 1);
        }
    }

    /** The sheet with another colour in the selected entry. */
    IndexedBitmap recoloured(int colour) {
        return bitmap().with(bitmap().colours().with(selectedEntry, colour));
    }

    SheetGrid layout() {
        return new SheetGrid(bitmap().width(), bitmap().height(), grid);
    }

    void setGrid(PictureGrid chosen) {
        frames = chosen.equals(grid) ? frames : null;
        grid = chosen;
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
        focus = new GridPoint(bounds.x, bounds.y);
        changed();
    }

    /** The animation's frames: the marked range if it includes the selected picture, or else that picture's row. */
    AnimationRange frames() {
        return frames != null && frames.contains(picture()) ? frames : AnimationRange.rowOf(picture(), layout());
    }

    void markFrames(AnimationRange marked) {
        frames = marked;
        changed();
    }

    /** The grid that a resize uses: the editor's grid, if its pictures are whole numbers of the program's; otherwise the program's. */
    SheetGrid resizeGrid() {
        PictureGrid own = programGrid().orElse(grid);
        boolean fits = own.margin() + own.spacing() == 0
                && grid.size().width() % own.size().width() == 0
                && grid.size().height() % own.size().height() == 0;
        return new SheetGrid(bitmap().width(), bitmap().height(), fits ? grid : own);
    }

    /**
     * Resizes the sheet, in pictures. Pictures keep their numbers if {@code keepNumbers}, and otherwise their
     * positions.
     */
    void resize(int columns, int rows, boolean keepNumbers) {
        SheetGrid old = resizeGrid();
        SheetGrid resized =
                new SheetGrid(old.grid().widthOf(columns), old.grid().heightOf(rows), old.grid());
        if ((long) columns * rows * old.size().tiles() > VideoSpec.TILES
                || (long) resized.width() * resized.height() > SheetPngFile.MOST_PIXELS) {
            discardDraft("Not done: the machine has only " + VideoSpec.TILES + " tiles.");
            return;
        }
        withTransparentEntry().ifPresent(sheet -> {
            int clear = sheet.colours().find(SheetPalette.CLEAR).orElseThrow();
            commit(IndexedBitmap.of(resized.width(), resized.height(), sheet.colours(), (x, y) -> {
                int picture = resized.pictureAt(new GridPoint(x, y));
                Rectangle to = resized.boundsOf(picture);
                if (!keepNumbers || !to.contains(x, y)) {
                    return x < old.width() && y < old.height() ? sheet.entry(x, y) : clear;
                }
                Rectangle from = old.boundsOf(picture);
                int oldX = from.x + x - to.x;
                int oldY = from.y + y - to.y;
                return picture < old.count() && from.contains(oldX, oldY) ? sheet.entry(oldX, oldY) : clear;
            }));
        });
    }
}
