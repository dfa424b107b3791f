package jobcon.vm.av;

import static jobcon.spec.machine.VideoSpec.COLOURS_PER_PALETTE;
import static jobcon.spec.machine.VideoSpec.TILE_SIDE;

/** Rows of {@code $FFRRGGBB} pixels, on which the strips of {@link DecodedTiles} are drawn. */
final class Bitmap {
    final int width;
    final int[] pixels;

    Bitmap(int width, int height) {
        this.width = width;
        pixels = new int[width * height];
    }

    /**
     * Draws a strip from (x, y). The line must be in the bitmap, but the strip may overhang either side.
     *
     * @param colours a table of {@link RgbPalettes}
     */
    void draw(int strip, int[] colours, int palette, int x, int y) {
        int first = palette * COLOURS_PER_PALETTE;
        if (strip == 0 && colours[first] == 0) {
            return;
        }
        int at = y * width + x;
        if (x >= 0 && x <= width - TILE_SIDE) {
            for (int i = 0; i < TILE_SIDE; i++) {
                blend(at + i, colours[first + (strip >>> 28 - 4 * i & 15)]);
            }
        } else {
            for (int i = Math.max(0, -x); i < Math.min(TILE_SIDE, width - x); i++) {
                blend(at + i, colours[first + (strip >>> 28 - 4 * i & 15)]);
            }
        }
    }

    /** An opaque colour is negative, so its sign gives a mask. A branch here would often be mispredicted. */
    private void blend(int at, int colour) {
        pixels[at] = pixels[at] & ~(colour >> 31) | colour;
    }
}
