package jobcon.fuzz;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.TileSheet;
import jobcon.assembler.asset.map.CellMap.MapOptions;
import jobcon.assembler.asset.map.CellMap.SiblingFiles;
import jobcon.assembler.asset.map.MapGrid;
import jobcon.assembler.asset.map.MapImporter;
import jobcon.assembler.asset.map.MapTile;
import jobcon.ide.service.asset.EditableMap;
import jobcon.spec.file.TextFile;

/** Reads a map as a build does, and edits it as the map editor does. */
final class Maps {
    private static final TileSheet GROUND = sheet("ground", 128, 8);
    private static final TileSheet TREES = sheet("trees", 1000, 8);
    private static final TileSheet LARGE = sheet("large", 256, 16);
    private static final List<MapOptions> OPTIONS = List.of(
            new MapOptions(List.of(GROUND), null, 0),
            new MapOptions(List.of(GROUND, TREES), "walls", 127),
            new MapOptions(List.of(LARGE), null, 0));
    private static final int MOST_EDITED_SQUARES = 4_096;

    private Maps() {}

    private static TileSheet sheet(String name, int first, int size) {
        return new TileSheet(name, name + ".png", first, size, 2, Collections.nCopies(64, 1));
    }

    static void check(String name, byte[] bytes, SiblingFiles neighbours) {
        boolean namesLine = false;
        for (MapOptions options : OPTIONS) {
            try {
                new MapImporter(name, bytes).read(options, neighbours, steps -> {});
            } catch (AssetException refused) {
                namesLine |= refused.line().isPresent();
            }
        }
        if (namesLine) {
            String sheet = ".tiles ground\n" + ".pixels \"11111111\"\n".repeat(8) + ".end\n";
            Builds.checked(sheet + ".map level, \"" + name + "\", ground", Map.of(name, bytes));
        }
        EditableMap file;
        try {
            file = EditableMap.read(name, TextFile.decode(bytes).text());
        } catch (AssetException refused) {
            return;
        }
        file.numbering(0, List.of(GROUND), neighbours);
        file.numbering(0, List.of(GROUND, TREES), neighbours);
        EditableMap.Layer layer = file.layers().get(0);
        if (layer.readOnlyReason().isEmpty()
                && layer.grid().width() * layer.grid().height() <= MOST_EDITED_SQUARES) {
            edit(name, file);
        }
    }

    private static void edit(String name, EditableMap file) {
        MapGrid old = file.layers().get(0).grid();
        MapGrid painted = old.copy();
        painted.set(0, 0, new MapTile(2, 3).flipped(true, false));
        mustHold(painted, name, file.withLayer(0, painted));
        String resized;
        try {
            resized = file.resized(new EditableMap.Resize(old.width() + 1, old.height() + 1, 1, 0));
        } catch (AssetException refused) {
            return;
        }
        mustHold(old.copyRegion(-1, 0, old.width() + 1, old.height() + 1), name, resized);
    }

    private static void mustHold(MapGrid expected, String name, String text) {
        try {
            MapGrid read = EditableMap.read(name, text).layers().get(0).grid();
            if (!EditableMap.csvOf(read).equals(EditableMap.csvOf(expected))) {
                throw new AssertionError("an edited map reads as other squares\n" + text);
            }
        } catch (AssetException broken) {
            throw new AssertionError("an edited map cannot be read\n" + text, broken);
        }
    }
}
