package jobcon.ide.debugger.inspect.memory;

import java.util.List;
import jobcon.spec.machine.MemoryMap;

/**
 * The geometry of a hex view, for one font and width. Columns are counted in characters.
 *
 * @param hasText whether there is room for the bytes as text too
 */
record HexViewGeometry(int charWidth, int lineHeight, int perRow, boolean hasText) {
    static final int ADDRESS_COLUMN = 1;

    private static final int HEX_COLUMN = 7;
    private static final int GROUP = 8;

    static HexViewGeometry fitting(int width, int charWidth, int lineHeight) {
        List<HexViewGeometry> choices = List.of(
                new HexViewGeometry(charWidth, lineHeight, 16, true),
                new HexViewGeometry(charWidth, lineHeight, 16, false),
                new HexViewGeometry(charWidth, lineHeight, 8, true),
                new HexViewGeometry(charWidth, lineHeight, 8, false));
        return choices.stream()
                .filter(grid ->
                        (grid.hasText ? grid.textX(grid.perRow - 1) : grid.hexX(grid.perRow - 1)) + 2 * charWidth
                                <= width)
                .findFirst()
                .orElse(new HexViewGeometry(charWidth, lineHeight, 4, false));
    }

    int hexX(int address) {
        int index = address % perRow;
        return (HEX_COLUMN + 3 * index + index / GROUP) * charWidth;
    }

    int textX(int address) {
        return hexX(perRow - 1) + (4 + address % perRow) * charWidth;
    }

    /** The x position of the names at the end of a row. */
    int namesX() {
        return hasText ? textX(perRow - 1) + 4 * charWidth : textX(0);
    }

    int top(int address) {
        return address / perRow * lineHeight;
    }

    int height() {
        return top(MemoryMap.SIZE);
    }

    /** The first address of the row at a height, or of the nearest row. */
    int rowAt(int y) {
        return Math.max(0, Math.min(MemoryMap.SIZE - perRow, y / lineHeight * perRow));
    }

    boolean inText(int x) {
        return hasText && x >= textX(0) - charWidth;
    }

    /** The address of the byte nearest to a point. */
    int addressAt(int x, int y) {
        int index = 0;
        while (index < perRow - 1 && x >= (inText(x) ? textX(index + 1) : hexX(index + 1) - charWidth / 2)) {
            index++;
        }
        return rowAt(y) + index;
    }
}
