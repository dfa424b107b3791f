package jobcon.assembler.asset.map;

/**
 * One tile of a map file: a picture, its flips and its palette.
 *
 * @param number Tiled's global tile ID: 0 is empty, the top four bits flip or rotate, and the rest select a picture
 * @param palette a palette override, or {@link #OWN_PALETTE}
 */
public record MapTile(int number, int palette) {
    /** No override: the picture uses the palette that it has in its sheet. */
    public static final int OWN_PALETTE = -1;

    public static final MapTile EMPTY = new MapTile(0, OWN_PALETTE);

    public MapTile {
        palette = (number & MapGrid.NUMBER) == 0 ? OWN_PALETTE : palette;
    }

    public boolean isEmpty() {
        return plainNumber() == 0;
    }

    /** The number without its flip and rotation bits. */
    public int plainNumber() {
        return number & MapGrid.NUMBER;
    }

    public boolean flipX() {
        return (number & MapGrid.FLIP_X) != 0;
    }

    public boolean flipY() {
        return (number & MapGrid.FLIP_Y) != 0;
    }

    /** Whether the tile is rotated, which Tiled supports but a video layer does not. */
    public boolean isRotated() {
        return (number & MapGrid.ROTATED) != 0;
    }

    public MapTile flipped(boolean x, boolean y) {
        return isEmpty() ? this : new MapTile(number ^ (x ? MapGrid.FLIP_X : 0) ^ (y ? MapGrid.FLIP_Y : 0), palette);
    }

    public MapTile inPalette(int other) {
        return new MapTile(number, other);
    }
}
