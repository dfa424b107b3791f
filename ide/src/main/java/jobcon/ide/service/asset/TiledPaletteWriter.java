package jobcon.ide.service.asset;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.Grid;
import jobcon.assembler.asset.Square;
import jobcon.assembler.asset.TiledPalettes;
import jobcon.assembler.asset.TiledPalettes.Patch;
import jobcon.assembler.asset.Xml;

/** Writes a Tiled layer's palette overrides, as the rectangles that {@link TiledPalettes} reads. */
final class TiledPaletteWriter {
    private final Xml map;
    private final int side;
    private final TiledPalettes reader;

    TiledPaletteWriter(Xml map, int side) {
        this.map = map;
        this.side = side;
        reader = new TiledPalettes(map, side);
    }

    /** Whether the file's existing rectangles already give a grid its palettes. */
    boolean isUpToDate(Xml layer, Grid grid) {
        Grid asRead = new Grid(grid.width(), grid.height(), grid.numbers());
        try {
            reader.read(layer, asRead, squares -> {});
        } catch (AssetException locked) {
            throw new IllegalStateException("a layer with a lock was edited", locked);
        }
        return asRead.hasPalettesOf(grid);
    }

    /** Replaces the rectangles of a layer with those of a grid. */
    void write(Xml layer, Grid grid, XmlEditor editor) {
        List<Xml> groups = reader.groupsOf(layer);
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
            String name = XmlEditor.escape(layer.get("name") + TiledPalettes.SUFFIX);
            String start = "<objectgroup id=\"" + id + "\" name=\"" + name + "\">";
            editor.addAfter(layer, newLine + start + objects + newLine + "</objectgroup>");
            editor.setAttribute(map, "nextlayerid", String.valueOf(id + 1));
        } else {
            editor.append(groups.get(0), objects.toString());
        }
    }

    /** Covers the overrides with rectangles, greedily: each is as wide as possible, and then as tall as possible. */
    private static List<Patch> patches(Grid grid) {
        Grid left = grid.copy();
        List<Patch> patches = new ArrayList<>();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (left.at(x, y).palette() != Square.OWN_PALETTE) {
                    Patch patch = largestAt(left, x, y);
                    patches.add(patch);
                    TiledPalettes.paint(left, patch, Square.OWN_PALETTE);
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
}
