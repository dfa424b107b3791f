package jobcon.ide.art.pixel;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntBinaryOperator;
import jobcon.ide.art.canvas.GridPoint;
import org.jspecify.annotations.Nullable;

/** An immutable indexed-colour image: a sheet or a part of one. */
final class IndexedBitmap {
    private final int width;
    private final byte[] pixels;
    private final SheetPalette colours;
    private @Nullable BufferedImage image;

    private IndexedBitmap(int width, byte[] pixels, SheetPalette colours) {
        this.width = width;
        this.pixels = pixels;
        this.colours = colours;
    }

    static IndexedBitmap of(int width, int height, SheetPalette colours, IntBinaryOperator entryAt) {
        byte[] pixels = new byte[width * height];
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] = (byte) entryAt.applyAsInt(at % width, at / width);
        }
        return new IndexedBitmap(width, pixels, colours);
    }

    int width() {
        return width;
    }

    int height() {
        return pixels.length / width;
    }

    Rectangle bounds() {
        return new Rectangle(width, height());
    }

    SheetPalette colours() {
        return colours;
    }

    int entry(int x, int y) {
        return pixels[y * width + x] & 0xFF;
    }

    int colour(int x, int y) {
        return colours.colour(entry(x, y));
    }

    BitSet entriesIn(Rectangle area) {
        BitSet entries = new BitSet();
        for (int at = 0; at < area.width * area.height; at++) {
            entries.set(entry(area.x + at % area.width, area.y + at / area.width));
        }
        return entries;
    }

    /** The machine's opaque colours in an area. */
    List<Integer> coloursIn(Rectangle area) {
        return entriesIn(area).stream()
                .map(colours::colour)
                .filter(colour -> colour != SheetPalette.CLEAR)
                .distinct()
                .boxed()
                .toList();
    }

    boolean isSameAs(IndexedBitmap other) {
        return width == other.width && Arrays.equals(pixels, other.pixels) && colours.equals(other.colours);
    }

    IndexedBitmap with(SheetPalette other) {
        return new IndexedBitmap(width, pixels, other);
    }

    /**
     * A copy with some cells set to an entry. Cells outside {@code clip} are skipped; the clip must be within the
     * bounds.
     */
    IndexedBitmap painted(List<GridPoint> cells, Rectangle clip, int entry) {
        byte[] copy = pixels.clone();
        for (GridPoint cell : cells) {
            if (clip.contains(cell.x(), cell.y())) {
                copy[cell.y() * width + cell.x()] = (byte) entry;
            }
        }
        return new IndexedBitmap(width, copy, colours);
    }

    IndexedBitmap filled(Rectangle area, int entry) {
        return of(width, height(), colours, (x, y) -> area.contains(x, y) ? entry : entry(x, y));
    }

    /**
     * A copy with a piece, which must have the same palette, drawn on top. The piece's transparent pixels are skipped
     * unless {@code solid}.
     */
    IndexedBitmap stamped(IndexedBitmap piece, GridPoint at, boolean solid) {
        Rectangle area = new Rectangle(at.x(), at.y(), piece.width, piece.height());
        return of(width, height(), colours, (x, y) -> {
            boolean covered =
                    area.contains(x, y) && (solid || piece.colour(x - area.x, y - area.y) != SheetPalette.CLEAR);
            return covered ? piece.entry(x - area.x, y - area.y) : entry(x, y);
        });
    }

    IndexedBitmap part(Rectangle area) {
        return of(area.width, area.height, colours, (x, y) -> entry(area.x + x, area.y + y));
    }

    IndexedBitmap flippedX() {
        return of(width, height(), colours, (x, y) -> entry(width - 1 - x, y));
    }

    IndexedBitmap flippedY() {
        return of(width, height(), colours, (x, y) -> entry(x, height() - 1 - y));
    }

    /** A quarter turn clockwise. */
    IndexedBitmap rotated() {
        return of(height(), width, colours, (x, y) -> entry(y, height() - 1 - x));
    }

    /** The image in the machine's 15-bit colours. It is cached. */
    BufferedImage image() {
        if (image == null) {
            int[] shown = new int[SheetPalette.MAX_ENTRIES];
            Arrays.setAll(shown, entry -> entry < colours.size() ? SheetPalette.argbOf(colours.colour(entry)) : 0);
            IndexColorModel model = new IndexColorModel(8, shown.length, shown, 0, true, -1, DataBuffer.TYPE_BYTE);
            image = new BufferedImage(width, height(), BufferedImage.TYPE_BYTE_INDEXED, model);
            image.getRaster().setDataElements(0, 0, width, height(), pixels);
        }
        return image;
    }
}
