package jobcon.fuzz;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.CellMap.MapOptions;
import jobcon.assembler.asset.CellMap.Neighbours;
import jobcon.assembler.asset.Grid;
import jobcon.assembler.asset.MapSource;
import jobcon.assembler.asset.Sheet;
import jobcon.assembler.asset.Square;
import jobcon.ide.service.asset.MapFile;
import jobcon.spec.file.TextFile;

/** Reads a map as a build does, and edits it as the map editor does. */
final class Maps {
    private static final Sheet GROUND = sheet("ground", 128, 8);
    private static final Sheet TREES = sheet("trees", 1000, 8);
    private static final Sheet LARGE = sheet("large", 256, 16);
    private static final List<MapOptions> OPTIONS = List.of(
            new MapOptions(List.of(GROUND), null, 0),
            new MapOptions(List.of(GROUND, TREES), "walls", 127),
            new MapOptions(List.of(LARGE), null, 0));
    private static final int MOST_EDITED_SQUARES = 4_096;

    private Maps() {}

    private static Sheet sheet(String name, int first, int size) {
        return new Sheet(name, name + ".png", first, size, 2, Collections.nCopies(64, 1));
    }

    static void check(String name, byte[] bytes, Neighbours neighbours) {
        boolean namesLine = false;
        for (MapOptions options : OPTIONS) {
            try {
                new MapSource(name, bytes).read(options, neighbours, steps -> {});
            } catch (AssetException refused) {
                namesLine |= refused.line().isPresent();
            }
        }
        if (namesLine) {
            String sheet = ".tiles ground\n" + ".pixels \"11111111\"\n".repeat(8) + ".end\n";
            Builds.checked(sheet + ".map level, \"" + name + "\", ground", Map.of(name, bytes));
        }
        MapFile file;
        try {
            file = MapFile.read(name, TextFile.decode(bytes).text());
        } catch (AssetException refused) {
            return;
        }
        file.numbering(0, List.of(GROUND), neighbours);
        file.numbering(0, List.of(GROUND, TREES), neighbours);
        MapFile.Layer layer = file.layers().get(0);
        if (layer.lock().isEmpty() && layer.grid().width() * layer.grid().height() <= MOST_EDITED_SQUARES) {
            edit(name, file);
        }
    }

    private static void edit(String name, MapFile file) {
        Grid old = file.layers().get(0).grid();
        Grid painted = old.copy();
        painted.set(0, 0, new Square(2, 3).flipped(true, false));
        mustHold(painted, name, file.with(0, painted));
        String resized;
        try {
            resized = file.resized(new MapFile.Resize(old.width() + 1, old.height() + 1, 1, 0));
        } catch (AssetException refused) {
            return;
        }
        mustHold(old.part(-1, 0, old.width() + 1, old.height() + 1), name, resized);
    }

    private static void mustHold(Grid expected, String name, String text) {
        try {
            Grid read = MapFile.read(name, text).layers().get(0).grid();
            if (!MapFile.csvOf(read).equals(MapFile.csvOf(expected))) {
                throw new AssertionError("an edited map reads as other squares\n" + text);
            }
        } catch (AssetException broken) {
            throw new AssertionError("an edited map cannot be read\n" + text, broken);
        }
    }
}
