package jobcon.vm.av;

import jobcon.spec.machine.VideoSpec;

/** What a layer's cell shows after the base, banks and remap table are applied: a tile, flips and a palette in an int. */
final class ResolvedCell {
    static final int EMPTY = 0;

    private static final int SHOWN = 1 << 12;
    private static final int PALETTE_SHIFT = 16;

    private ResolvedCell() {}

    /** Takes the flips from {@code cell}. The tile and the palette wrap. */
    static int of(int cell, int tile, int palette) {
        return SHOWN
                | tile & VideoSpec.TILES - 1
                | cell & (VideoSpec.CELL_FLIP_X | VideoSpec.CELL_FLIP_Y)
                | (palette & VideoSpec.PALETTES - 1) << PALETTE_SHIFT;
    }

    static int palette(int resolved) {
        return resolved >> PALETTE_SHIFT;
    }

    static int strip(int resolved, int line, DecodedTiles tiles) {
        return tiles.strip(
                resolved,
                (resolved & VideoSpec.CELL_FLIP_Y) == 0 ? line : VideoSpec.TILE_SIDE - 1 - line,
                (resolved & VideoSpec.CELL_FLIP_X) != 0);
    }
}
