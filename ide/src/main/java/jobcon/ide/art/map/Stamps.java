package jobcon.ide.art.map;

import java.awt.Rectangle;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.Grid;
import jobcon.assembler.asset.Numbering;
import jobcon.assembler.asset.Square;
import jobcon.ide.service.asset.MapFile;

/** Operations on stamps: rectangular blocks of map tiles. */
final class Stamps {
    private Stamps() {}

    static Grid of(Square only) {
        Grid stamp = new Grid(1, 1);
        stamp.set(0, 0, only);
        return stamp;
    }

    static Grid part(Grid grid, Rectangle area) {
        return grid.part(area.x, area.y, area.width, area.height);
    }

    static Rectangle bounds(Grid grid) {
        return new Rectangle(grid.width(), grid.height());
    }

    static Grid changed(Grid stamp, UnaryOperator<Square> change) {
        Grid result = new Grid(stamp.width(), stamp.height());
        for (int y = 0; y < stamp.height(); y++) {
            for (int x = 0; x < stamp.width(); x++) {
                result.set(x, y, change.apply(stamp.at(x, y)));
            }
        }
        return result;
    }

    /** Mirrors a stamp: reverses the order of its tiles, and flips each tile. */
    static Grid flipped(Grid stamp, boolean across) {
        Grid result = new Grid(stamp.width(), stamp.height());
        for (int y = 0; y < stamp.height(); y++) {
            for (int x = 0; x < stamp.width(); x++) {
                Square mirror = across ? stamp.at(stamp.width() - 1 - x, y) : stamp.at(x, stamp.height() - 1 - y);
                result.set(x, y, mirror.flipped(across, !across));
            }
        }
        return result;
    }

    static Optional<Square> firstPicture(Grid stamp) {
        return IntStream.range(0, stamp.width() * stamp.height())
                .mapToObj(i -> stamp.at(i % stamp.width(), i / stamp.width()))
                .filter(square -> !square.isEmpty())
                .findFirst();
    }

    static boolean isBlank(Grid stamp) {
        return firstPicture(stamp).isEmpty();
    }

    /** Draws a stamp on a map. The stamp's empty tiles erase if {@code opaque}, and are otherwise skipped. */
    static void put(Grid stamp, Grid map, int left, int top, boolean opaque) {
        for (int y = 0; y < stamp.height(); y++) {
            for (int x = 0; x < stamp.width(); x++) {
                if (opaque || !stamp.at(x, y).isEmpty()) {
                    map.set(left + x, top + y, stamp.at(x, y));
                }
            }
        }
    }

    /** A copy without the tiles that would make a build fail. */
    static Grid usable(Grid stamp, Numbering numbering) {
        return changed(stamp, square -> Pictures.exists(square, numbering) ? square : Square.EMPTY);
    }

    /**
     * Formats a stamp as CSV, numbered from the first sheet's first picture so that it can be pasted into another map.
     */
    static String toText(Grid stamp, Numbering numbering) {
        int shift = 1 - numbering.ranges().get(0).first();
        return MapFile.csvOf(changed(usable(stamp, numbering), square -> renumbered(square, shift)));
    }

    static Optional<Grid> fromText(String text, Numbering numbering) {
        int shift = numbering.ranges().get(0).first() - 1;
        try {
            Grid read = MapFile.read("", text.replaceAll("\r\n?", "\n"))
                    .layers()
                    .get(0)
                    .grid();
            return Optional.of(usable(changed(read, square -> renumbered(square, shift)), numbering))
                    .filter(stamp -> !isBlank(stamp));
        } catch (AssetException notAMap) {
            return Optional.empty();
        }
    }

    private static Square renumbered(Square square, int shift) {
        return square.isEmpty() ? square : new Square(square.number() + shift, square.palette());
    }
}
