package jobcon.ide.service.asset;

import java.util.List;
import java.util.Optional;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.CellMap;
import jobcon.assembler.asset.CellMap.Neighbours;
import jobcon.assembler.asset.Grid;
import jobcon.assembler.asset.Numbering;
import jobcon.assembler.asset.Sheet;

/**
 * The text of a map, opened for editing. Each edit gives a new text that differs only where it must. Lines end in a plain
 * line feed.
 */
public sealed interface MapFile permits CsvFile, TiledFile {
    /**
     * A layer of tiles.
     *
     * @param grid not to be changed; empty if the layer cannot be read
     * @param lock why it cannot be edited
     */
    record Layer(String name, boolean visible, Grid grid, Optional<AssetException> lock) {}

    /**
     * A new size, in squares.
     *
     * @param right how far the contents move; negative to cut columns from the left
     */
    record Resize(int width, int height, int right, int down) {
        Grid of(Grid grid) {
            return grid.part(-right, -down, width, height);
        }
    }

    static MapFile read(String file, String text) throws AssetException {
        return CellMap.isTiled(file, text) ? new TiledFile(text) : new CsvFile(text);
    }

    /** A new CSV map. */
    static String csvOf(Grid grid) {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                text.append(CsvFile.format(grid.at(x, y))).append(x == grid.width() - 1 ? '\n' : ',');
            }
        }
        return text.toString();
    }

    /** One or more, the lowest first. */
    List<Layer> layers();

    /** Pairs a layer's numbers with those of the sheets that suit it, as {@code .map} would. There may be none. */
    Numbering numbering(int layer, List<Sheet> sheets, Neighbours neighbours);

    /** The text with other squares in a layer that has no lock. The grid has the layer's size. */
    String with(int layer, Grid grid);

    /** The text with every layer resized. */
    String resized(Resize resize) throws AssetException;
}
