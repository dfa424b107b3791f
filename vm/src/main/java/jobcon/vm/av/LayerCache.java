package jobcon.vm.av;

import static jobcon.spec.machine.VideoSpec.LAYER_COLUMNS;
import static jobcon.spec.machine.VideoSpec.TILE_SIDE;

import java.util.Arrays;

/**
 * A whole layer, drawn over the backdrop, from which bands are copied to the screen. Scrolling draws only the cells that
 * come into view.
 *
 * <p>Invariant: each cell of the bitmap shows its entry of {@code drawn} in the current colours, unless that entry is
 * stale. Entries are compared with memory in every picture, so nothing has to report writes, resets or restores. A line
 * of the screen is copied again only if its source has moved or changed, or something has been drawn on it.
 */
final class LayerCache implements LayerBand.Painter {
    private static final int STALE = -1;
    private static final int ROWS = LayerBand.SPARE_ROW + 1;

    private final DecodedTiles tiles;
    private final RgbPalettes palettes;
    private final Bitmap screen;
    private final Bitmap bitmap = new Bitmap(LAYER_COLUMNS * TILE_SIDE, ROWS * TILE_SIDE);
    private final int[] drawn = new int[LAYER_COLUMNS * ROWS];
    /** By line of the screen: the place in the bitmap that it is a copy of, or {@link #STALE}. */
    private final int[] sources;

    /** 0, which is no colour, until the first picture. */
    private int backdrop;

    LayerCache(DecodedTiles tiles, RgbPalettes palettes, Bitmap screen) {
        this.tiles = tiles;
        this.palettes = palettes;
        this.screen = screen;
        sources = new int[screen.drawnOn.length];
        forgetScreen();
    }

    /** Call after changing the screen's pixels directly. */
    void forgetScreen() {
        Arrays.fill(sources, STALE);
    }

    /** Call with the result of every {@link RgbPalettes#update}. */
    void recolour(int changedPalettes) {
        if (backdrop != palettes.backdrop) {
            backdrop = palettes.backdrop;
            Arrays.fill(drawn, STALE);
        } else if (changedPalettes != 0) {
            for (int i = 0; i < drawn.length; i++) {
                if (drawn[i] > ResolvedCell.EMPTY && (changedPalettes >> ResolvedCell.palette(drawn[i]) & 1) != 0) {
                    drawn[i] = STALE;
                }
            }
        }
    }

    @Override
    public void paint(LayerBand band) {
        boolean changed = false;
        for (int i = 0; i < band.count; i++) {
            int column = band.left / TILE_SIDE + i & LAYER_COLUMNS - 1;
            if (drawn[band.row * LAYER_COLUMNS + column] != band.cells[i]) {
                drawCell(band.cells[i], column, band.row);
                changed = true;
            }
        }
        if (changed) {
            forgetRow(band.row);
        }
        int beforeWrap = Math.min(screen.width, bitmap.width - band.left);
        for (int line = 0; line < band.lines; line++) {
            int from = (band.row * TILE_SIDE + band.tileLine + line) * bitmap.width;
            int y = band.top + line;
            if (sources[y] == from + band.left && !screen.drawnOn[y]) {
                continue;
            }
            sources[y] = from + band.left;
            screen.drawnOn[y] = false;
            int to = y * screen.width;
            System.arraycopy(bitmap.pixels, from + band.left, screen.pixels, to, beforeWrap);
            if (beforeWrap < screen.width) {
                System.arraycopy(bitmap.pixels, from, screen.pixels, to + beforeWrap, screen.width - beforeWrap);
            }
        }
    }

    /** With line scroll, any line of the screen may show the row. */
    private void forgetRow(int row) {
        int pixels = TILE_SIDE * bitmap.width;
        for (int y = 0; y < sources.length; y++) {
            if (sources[y] >= row * pixels && sources[y] < (row + 1) * pixels) {
                sources[y] = STALE;
            }
        }
    }

    private void drawCell(int cell, int column, int row) {
        drawn[row * LAYER_COLUMNS + column] = cell;
        int x = column * TILE_SIDE;
        for (int line = 0; line < TILE_SIDE; line++) {
            int y = row * TILE_SIDE + line;
            Arrays.fill(bitmap.pixels, y * bitmap.width + x, y * bitmap.width + x + TILE_SIDE, backdrop);
            if (cell != ResolvedCell.EMPTY) {
                bitmap.draw(ResolvedCell.strip(cell, line, tiles), palettes.ofLayers[ResolvedCell.palette(cell)], x, y);
            }
        }
    }
}
