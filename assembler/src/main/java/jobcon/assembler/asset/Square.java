package jobcon.assembler.asset;

/**
 * One tile of a map file: a picture, its flips and its palette.
 *
 * @param number Tiled's global tile ID: 0 is empty, the top four bits flip or rotate, and the rest select a picture
 * @param palette a palette override, or {@link #OWN_PALETTE}
 */
public record Square(int number, int palette) {
    /** No override: the picture uses the palette that it has in its sheet. */
    public static final int OWN_PALETTE = -1;

    public static final Square EMPTY = new Square(0, OWN_PALETTE);

    public Square {
        palette = (number & Grid.NUMBER) == 0 ? OWN_PALETTE : palette;
    }

    public boolean isEmpty() {
        return plainNumber() == 0;
    }

    /** The number without its flip and rotation bits. */
    public int plainNumber() {
        return number & Grid.NUMBER;
    }

    public boolean flipX() {
        return (number & Grid.FLIP_X) != 0;
    }

    public boolean flipY() {
        return (number & Grid.FLIP_Y) != 0;
    }

    /** Whether the tile is rotated, which Tiled supports but a video layer does not. */
    public boolean isRotated() {
        return (number & Grid.ROTATED) != 0;
    }

    public Square flipped(boolean x, boolean y) {
        return isEmpty() ? this : new Square(number ^ (x ? Grid.FLIP_X : 0) ^ (y ? Grid.FLIP_Y : 0), palette);
    }

    public Square inPalette(int other) {
        return new Square(number, other);
    }
}
