package jobcon.assembler.asset;

import java.util.List;
import jobcon.spec.machine.MemoryMap;

/**
 * A map as Tiled numbers it, whatever file it came from: 0 is empty, the top four bits turn the picture, and the rest
 * count through the sheets.
 */
final class Grid {
    static final int FLIP_X = 1 << 31;
    static final int FLIP_Y = 1 << 30;
    static final int ROTATED = 3 << 28;
    static final int NUMBER = (1 << 28) - 1;

    /** No larger map fits the data ROM. */
    static final int MAX_CELLS = MemoryMap.DATA_ROM_SIZE / 2;

    /** A sheet whose first picture has the number {@code first}. */
    record Range(int first, Sheet sheet) {}

    final int width;
    final int height;
    final int[] numbers;

    /** In rising order. */
    final List<Range> ranges;

    Grid(int width, int height, int[] numbers, List<Range> ranges) {
        this.width = width;
        this.height = height;
        this.numbers = numbers;
        this.ranges = List.copyOf(ranges);
    }

    static void checkSize(long width, long height) throws AssetException {
        if (width > MAX_CELLS || height > MAX_CELLS || width * height > MAX_CELLS) {
            throw AssetException.limit("a map of " + width + " x " + height + " cells is larger than the data ROM, "
                    + "which holds " + MAX_CELLS);
        }
    }

    /** A place, as Tiled's status bar shows it. */
    String describe(int index) {
        return "the tile at x " + index % width + ", y " + index / width;
    }
}
