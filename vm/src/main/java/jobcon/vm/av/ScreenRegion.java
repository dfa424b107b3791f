package jobcon.vm.av;

import static jobcon.spec.machine.VideoSpec.HEIGHT;
import static jobcon.spec.machine.VideoSpec.TILE_SIDE;
import static jobcon.spec.machine.VideoSpec.WIDTH;

import java.util.Arrays;

/** A part of the screen, rounded out to blocks of 8 x 8 pixels. Each row of 32 blocks is the bits of an int. */
final class ScreenRegion {
    private final int[] rows = new int[HEIGHT / TILE_SIDE];

    static ScreenRegion whole() {
        ScreenRegion region = new ScreenRegion();
        Arrays.fill(region.rows, -1);
        return region;
    }

    /** The columns that eight pixels from x touch. At least one of the pixels must be on the screen. */
    static int columnsOfStrip(int x) {
        return 1 << Math.max(x, 0) / TILE_SIDE | 1 << Math.min(x + TILE_SIDE - 1, WIDTH - 1) / TILE_SIDE;
    }

    void clear() {
        Arrays.fill(rows, 0);
    }

    void add(int columns, int top, int lines) {
        for (int row = top / TILE_SIDE; row * TILE_SIDE < top + lines; row++) {
            rows[row] |= columns;
        }
    }

    /** The region's columns in up to eight lines. */
    int columns(int top, int lines) {
        return rows[top / TILE_SIDE] | rows[(top + lines - 1) / TILE_SIDE];
    }
}
