package jobcon.assembler.asset.graphics;

import jobcon.assembler.asset.AssetException;
import jobcon.spec.machine.VideoSpec;

/** The division of a sheet into square pictures, numbered left to right and then top to bottom. */
record SheetLayout(int size, int columns, int rows) {
    static SheetLayout of(int width, int height, int size) throws AssetException {
        if (width == 0 || height == 0) {
            throw new AssetException(
                    "there are no pixels here", "give .tiles a PNG file, or rows such as .pixels \"..1111..\"");
        }
        if (width % size != 0 || height % size != 0) {
            throw new AssetException(
                    width + " x " + height + " pixels cannot be cut into pictures of " + size + " x " + size,
                    "make the width and the height multiples of " + size + ", with no margin or spacing");
        }
        return new SheetLayout(size, width / size, height / size);
    }

    int count() {
        return columns * rows;
    }

    int tilesAcross() {
        return size / VideoSpec.TILE_SIDE;
    }

    int tiles() {
        return count() * tilesAcross() * tilesAcross();
    }

    int left(int picture) {
        return picture % columns * size;
    }

    int top(int picture) {
        return picture / columns * size;
    }

    int pictureAt(int x, int y) {
        return y / size * columns + x / size;
    }

    /** The tile that holds a pixel, counted from the sheet's first. */
    int tileAt(int x, int y) {
        int row = pictureAt(x, y) * tilesAcross() + y % size / VideoSpec.TILE_SIDE;
        return row * tilesAcross() + x % size / VideoSpec.TILE_SIDE;
    }

    /** Names a picture for an error message. */
    String describe(int picture) {
        return (size == VideoSpec.TILE_SIDE ? "tile " : "picture ") + picture + " (at x " + left(picture) + ", y "
                + top(picture) + ")";
    }
}
