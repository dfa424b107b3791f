package jobcon.assembler.asset.map;

import java.util.List;
import java.util.function.LongConsumer;
import jobcon.assembler.asset.AssetException;
import jobcon.spec.machine.VideoSpec;

/**
 * Reads the palette overrides of a Tiled layer. They are stored as rectangles on an object layer, each named by its
 * palette's number, because Tiled displays, edits and preserves objects, and moves them when it resizes a map.
 */
public final class TiledPaletteReader {
    public static final String SUFFIX = " palettes";

    /** Limits the total area of the rectangles, which may overlap, and so the time to apply them. */
    private static final long MAX_COVERED = 16L * MapGrid.MAX_CELLS;

    /** The work budget charged for one rectangle, in map tiles. */
    private static final int SQUARES_PER_OBJECT = 16;

    public record PaletteRectangle(int x, int y, int width, int height, int palette) {}

    private final XmlElement map;
    private final int side;

    public TiledPaletteReader(XmlElement map, int side) {
        this.map = map;
        this.side = side;
    }

    /** The object layers that hold a tile layer's palettes. */
    public List<XmlElement> groupsOf(XmlElement layer) {
        String name = layer.attribute("name") + SUFFIX;
        return TiledMapReader.layers(map).stream()
                .filter(group -> group.name.equals("objectgroup")
                        && group.attribute("name").equals(name))
                .toList();
    }

    /** Gives each tile the palette of the last rectangle that covers its centre. */
    public void read(XmlElement layer, MapGrid grid, LongConsumer work) throws AssetException {
        long covered = 0;
        for (XmlElement group : groupsOf(layer)) {
            for (XmlElement object : group.childrenNamed("object")) {
                PaletteRectangle rectangle = rectangle(group, object, grid);
                covered += (long) rectangle.width() * rectangle.height();
                if (covered > MAX_COVERED) {
                    throw AssetException.limit("too many rectangles of \"" + group.attribute("name") + "\" overlap");
                }
                work.accept(SQUARES_PER_OBJECT + (long) rectangle.width() * rectangle.height());
                paint(grid, rectangle, rectangle.palette());
            }
        }
    }

    private PaletteRectangle rectangle(XmlElement group, XmlElement object, MapGrid grid) throws AssetException {
        String name = object.attribute("name").strip();
        boolean plain =
                !object.hasSkippedParts && object.attribute("gid").isEmpty() && object.doubleAttribute("rotation") == 0;
        if (!plain || !name.matches("[0-9]{1,2}") || Integer.parseInt(name) >= VideoSpec.PALETTES) {
            throw AssetException.onLine(
                    object.line,
                    ": an object of \"" + group.attribute("name") + "\" is not a plain rectangle named 0 to "
                            + (VideoSpec.PALETTES - 1),
                    "name each rectangle by its palette's number, and keep other objects on another layer");
        }
        int left = edge(object.doubleAttribute("x"), grid.width());
        int top = edge(object.doubleAttribute("y"), grid.height());
        int right = edge(object.doubleAttribute("x") + object.doubleAttribute("width"), grid.width());
        int bottom = edge(object.doubleAttribute("y") + object.doubleAttribute("height"), grid.height());
        return new PaletteRectangle(
                left, top, Math.max(0, right - left), Math.max(0, bottom - top), Integer.parseInt(name));
    }

    private int edge(double pixels, int most) {
        return (int) Math.max(0, Math.min(most, Math.ceil(pixels / side - 0.5)));
    }

    public static void paint(MapGrid grid, PaletteRectangle rectangle, int palette) {
        for (int y = rectangle.y(); y < rectangle.y() + rectangle.height(); y++) {
            for (int x = rectangle.x(); x < rectangle.x() + rectangle.width(); x++) {
                grid.set(x, y, grid.at(x, y).inPalette(palette));
            }
        }
    }
}
