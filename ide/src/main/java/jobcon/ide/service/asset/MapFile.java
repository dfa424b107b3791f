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
 * A parsed CSV or Tiled map that can be edited. Each edit returns new text that differs only where it must. Lines end
 * in a line feed.
 */
public sealed interface MapFile permits CsvFile, TiledFile {
    /**
     * A layer of tiles.
     *
     * @param grid must not be modified; empty if the layer cannot be read
     * @param lock why the layer is read-only, if it is
     */
    record Layer(String name, boolean visible, Grid grid, Optional<AssetException> lock) {}

    /**
     * A new size, in map tiles.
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

    /** Formats a grid as plain CSV. */
    static String csvOf(Grid grid) {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                text.append(CsvFile.format(grid.at(x, y))).append(x == grid.width() - 1 ? '\n' : ',');
            }
        }
        return text.toString();
    }

    /** At least one layer, from bottom to top. */
    List<Layer> layers();

    /** Maps a layer's tile numbers to the matching sheets, as {@code .map} would. The result may be empty. */
    Numbering numbering(int layer, List<Sheet> sheets, Neighbours neighbours);

    /** The text with the tiles of an editable layer replaced. The grid must have the layer's size. */
    String with(int layer, Grid grid);

    /** The text with every layer resized. */
    String resized(Resize resize) throws AssetException;
}
