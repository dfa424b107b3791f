package jobcon.assembler.asset;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import jobcon.spec.machine.Video;

/**
 * The palettes of a Tiled layer's squares. They are rectangles on an object layer, each named by its palette's number:
 * Tiled shows, edits and keeps those, and moves them with the tiles when it resizes the map.
 */
final class TiledPalettes {
    private static final String SUFFIX = " palettes";

    /** Rectangles may overlap, and this bounds the time that they take. */
    private static final long MAX_COVERED = 16L * Grid.MAX_CELLS;

    /** Reading a rectangle takes as long as this many squares. */
    private static final int SQUARES_PER_OBJECT = 16;

    private record Patch(int x, int y, int width, int height, int palette) {}

    private final Xml map;
    private final int side;

    TiledPalettes(Xml map, int side) {
        this.map = map;
        this.side = side;
    }

    private long nextId(String counter, boolean ofObjects) {
        long next = Math.max(1, whole(map.get(counter)));
        for (Xml element : map.descendants()) {
            if (element.name.equals("object") == ofObjects) {
                next = Math.max(next, whole(element.get("id")) + 1);
            }
        }
        return next;
    }

    private static long whole(String text) {
        return text.matches("[0-9]{1,10}") ? Long.parseLong(text) : 0;
    }

    /** The object layers that hold a tile layer's palettes. */
    private List<Xml> groupsOf(Xml layer) {
        String name = layer.get("name") + SUFFIX;
        return TiledMap.layers(map).stream()
                .filter(group ->
                        group.name.equals("objectgroup") && group.get("name").equals(name))
                .toList();
    }

    /** Gives each square the palette of the last rectangle that covers its middle. */
    void read(Xml layer, Grid grid, LongConsumer work) throws AssetException {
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

    private static void paint(Grid grid, Patch patch, int palette) {
        for (int y = patch.y(); y < patch.y() + patch.height(); y++) {
            for (int x = patch.x(); x < patch.x() + patch.width(); x++) {
                grid.set(x, y, grid.at(x, y).inPalette(palette));
            }
        }
    }

    /** Whether the rectangles as they are would give a grid the palettes that it has. */
    boolean suit(Xml layer, Grid grid) {
        Grid asRead = new Grid(grid.width(), grid.height(), grid.numbers.clone());
        try {
            read(layer, asRead, squares -> {});
        } catch (AssetException locked) {
            throw new IllegalStateException("a layer with a lock was edited", locked);
        }
        return asRead.hasPalettesOf(grid);
    }

    /** Replaces the rectangles of a layer with those of a grid. */
    void write(Xml layer, Grid grid, XmlEditor editor) {
        List<Xml> groups = groupsOf(layer);
        groups.forEach(group -> group.all("object").forEach(editor::remove));
        List<Patch> patches = patches(grid);
        if (patches.isEmpty()) {
            return;
        }
        String newLine = editor.newLineAt(groups.isEmpty() ? layer : groups.get(0));
        long nextObject = nextId("nextobjectid", true);
        StringBuilder objects = new StringBuilder();
        for (Patch patch : patches) {
            objects.append(newLine)
                    .append(String.format(
                            Locale.ROOT,
                            " <object id=\"%d\" name=\"%d\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>",
                            nextObject++,
                            patch.palette(),
                            patch.x() * side,
                            patch.y() * side,
                            patch.width() * side,
                            patch.height() * side));
        }
        editor.setAttribute(map, "nextobjectid", String.valueOf(nextObject));
        if (groups.isEmpty()) {
            long id = nextId("nextlayerid", false);
            String name = XmlEditor.escape(layer.get("name") + SUFFIX);
            String start = "<objectgroup id=\"" + id + "\" name=\"" + name + "\">";
            editor.addAfter(layer, newLine + start + objects + newLine + "</objectgroup>");
            editor.setAttribute(map, "nextlayerid", String.valueOf(id + 1));
        } else {
            editor.append(groups.get(0), objects.toString());
        }
    }

    /** Each is as wide as it can be, and then as high. */
    private static List<Patch> patches(Grid grid) {
        Grid left = grid.copy();
        List<Patch> patches = new ArrayList<>();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (left.at(x, y).palette() != Square.OWN_PALETTE) {
                    Patch patch = largestAt(left, x, y);
                    patches.add(patch);
                    paint(left, patch, Square.OWN_PALETTE);
                }
            }
        }
        return patches;
    }

    private static Patch largestAt(Grid grid, int x, int y) {
        int palette = grid.at(x, y).palette();
        int width = 1;
        while (grid.at(x + width, y).palette() == palette) {
            width++;
        }
        int height = 1;
        while (isRun(grid, x, y + height, width, palette)) {
            height++;
        }
        return new Patch(x, y, width, height, palette);
    }

    private static boolean isRun(Grid grid, int left, int y, int width, int palette) {
        return IntStream.range(left, left + width).allMatch(x -> grid.at(x, y).palette() == palette);
    }
}
