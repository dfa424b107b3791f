package jobcon.vm.av;

import static jobcon.spec.machine.VideoSpec.TILE_SIDE;

/** Rows of {@code $FFRRGGBB} pixels, on which the strips of {@link DecodedTiles} are drawn. */
final class Bitmap {
    final int width;
    final int[] pixels;

    /** By line: set by each {@link #draw}, and cleared by whoever needs to know. */
    final boolean[] drawnOn;

    Bitmap(int width, int height) {
        this.width = width;
        pixels = new int[width * height];
        drawnOn = new boolean[height];
    }

    /**
     * Draws a strip from (x, y). The line must be in the bitmap, but the strip may overhang either side.
     *
     * @param palette one of the {@link RgbPalettes}
     */
    void draw(int strip, int[] palette, int x, int y) {
        if (strip == 0 && palette[0] == 0) {
            return;
        }
        drawnOn[y] = true;
        int at = y * width + x;
        if (x >= 0 && x <= width - TILE_SIDE) {
            blend(at, palette[strip >>> 28]);
            blend(at + 1, palette[strip >> 24 & 15]);
            blend(at + 2, palette[strip >> 20 & 15]);
            blend(at + 3, palette[strip >> 16 & 15]);
            blend(at + 4, palette[strip >> 12 & 15]);
            blend(at + 5, palette[strip >> 8 & 15]);
            blend(at + 6, palette[strip >> 4 & 15]);
            blend(at + 7, palette[strip & 15]);
        } else {
            drawClipped(strip, palette, x, at);
        }
    }

    private void drawClipped(int strip, int[] palette, int x, int at) {
        for (int i = Math.max(0, -x); i < Math.min(TILE_SIDE, width - x); i++) {
            blend(at + i, palette[strip >> 28 - 4 * i & 15]);
        }
    }

    /** An opaque colour is negative, so its sign gives a mask. A branch here would often be mispredicted. */
    private void blend(int at, int colour) {
        pixels[at] = pixels[at] & ~(colour >> 31) | colour;
    }
}
