package jobcon.assembler.asset;

import java.util.List;
import java.util.Set;
import jobcon.spec.machine.VideoSpec;

/**
 * An imported sprite or tile sheet: square pictures with their allocated tiles and palettes.
 *
 * @param file the PNG file as the source names it; empty for rows of pixels
 * @param first the first tile of the first picture
 * @param size the side of a picture in pixels
 * @param columns the pictures in a row of the sheet
 * @param palettes the palette of each picture
 */
public record TileSheet(String name, String file, int first, int size, int columns, List<Integer> palettes) {
    public static final List<Integer> SIZES = List.of(8, 16, 32);

    public TileSheet {
        palettes = List.copyOf(palettes);
    }

    public int count() {
        return palettes.size();
    }

    /** The tiles in one picture. */
    public int step() {
        return (size / VideoSpec.TILE_SIDE) * (size / VideoSpec.TILE_SIDE);
    }

    public boolean hasOnePalette() {
        return Set.copyOf(palettes).size() == 1;
    }
}
