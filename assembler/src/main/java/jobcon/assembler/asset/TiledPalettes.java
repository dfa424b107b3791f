package jobcon.assembler.asset;

import java.util.List;
import java.util.function.LongConsumer;
import jobcon.spec.machine.Video;

/**
 * Reads the palette overrides of a Tiled layer. They are stored as rectangles on an object layer, each named by its
 * palette's number, because Tiled displays, edits and preserves objects, and moves them when it resizes a map.
 */
public final class TiledPalettes {
    public static final String SUFFIX = " palettes";

    /** Limits the total area of the rectangles, which may overlap, and so the time to apply them. */
    private static final long MAX_COVERED = 16L * Grid.MAX_CELLS;

    /** The work budget charged for one rectangle, in map tiles. */
    private static final int SQUARES_PER_OBJECT = 16;

    public record Patch(int x, int y, int width, int height, int palette) {}

    private final Xml map;
    private final int side;

    public TiledPalettes(Xml map, int side) {
        this.map = map;
        this.side = side;
    }

    /** The object layers that hold a tile layer's palettes. */
    public List<Xml> groupsOf(Xml layer) {
        String name = layer.get("name") + SUFFIX;
        return TiledMap.layers(map).stream()
                .filter(group ->
                        group.name.equals("objectgroup") && group.get("name").equals(name))
                .toList();
    }

    /** Gives each tile the palette of the last rectangle that covers its centre. */
    public void read(Xml layer, Grid grid, LongConsumer work) throws AssetException {
        long covered = 0;
        for (Xml group : groupsOf(layer)) {
            for (Xml object : group.all("object")) {
                Patch patch = patch(group, object, grid);
                covered += (long) patch.width() * patch.height();
                if (covered > MAX_COVERED) {
                    throw AssetException.limit("too many rectangles of \"" + group.get("name") + "\" overlap");
                }
                work.accept(SQUARES_PER_OBJECT + (long) patch.width() * patch.height());
                paint(grid, patch, patch.palette());
            }
        }
    }

    private Patch patch(Xml group, Xml object, Grid grid) throws AssetException {
        String name = object.get("name").strip();
        boolean plain = !object.hasSkippedParts && object.get("gid").isEmpty() && object.real("rotation") == 0;
        if (!plain || !name.matches("[0-9]{1,2}") || Integer.parseInt(name) >= Video.PALETTES) {
            throw AssetException.onLine(
                    object.line,
                    ": an object of \"" + group.get("name") + "\" is not a plain rectangle named 0 to "
                            + (Video.PALETTES - 1),
                    "name each rectangle by its palette's number, and keep other objects on another layer");
        }
        int left = edge(object.real("x"), grid.width());
        int top = edge(object.real("y"), grid.height());
        int right = edge(object.real("x") + object.real("width"), grid.width());
        int bottom = edge(object.real("y") + object.real("height"), grid.height());
        return new Patch(left, top, Math.max(0, right - left), Math.max(0, bottom - top), Integer.parseInt(name));
    }

    private int edge(double pixels, int most) {
        return (int) Math.max(0, Math.min(most, Math.ceil(pixels / side - 0.5)));
    }

    public static void paint(Grid grid, Patch patch, int palette) {
        for (int y = patch.y(); y < patch.y() + patch.height(); y++) {
            for (int x = patch.x(); x < patch.x() + patch.width(); x++) {
                grid.set(x, y, grid.at(x, y).inPalette(palette));
            }
        }
    }
}
