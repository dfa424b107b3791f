package jobcon.assembler.asset;

/**
 * One place of a map file: a picture, and how it is shown.
 *
 * @param number as Tiled has it: 0 is empty, the top four bits turn the picture, and the rest count through the sheets
 * @param palette the palette that it is shown in, or {@link #OWN_PALETTE}
 */
public record Square(int number, int palette) {
    /** Stands for the palette that the picture has in its sheet. */
    public static final int OWN_PALETTE = -1;

    public static final Square EMPTY = new Square(0, OWN_PALETTE);

    public Square {
        palette = (number & Grid.NUMBER) == 0 ? OWN_PALETTE : palette;
    }

    public boolean isEmpty() {
        return plainNumber() == 0;
    }

    /** Without the bits that turn it. */
    public int plainNumber() {
        return number & Grid.NUMBER;
    }

    public boolean flipX() {
        return (number & Grid.FLIP_X) != 0;
    }

    public boolean flipY() {
        return (number & Grid.FLIP_Y) != 0;
    }

    /** Tiled can do this, and a layer cannot. */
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
