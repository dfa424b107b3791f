package jobcon.vm.av;

import static jobcon.spec.machine.VideoSpec.TILE_SIDE;

/** Draws a layer's cells over what is already on the screen: at least those that touch a region. */
record LayerOverlay(DecodedTiles tiles, RgbPalettes palettes, Bitmap screen, ScreenRegion region)
        implements LayerBand.Painter {
    @Override
    public void paint(LayerBand band) {
        int columns = region.columns(band.top, band.lines);
        for (int i = 0; columns != 0 && i < band.count; i++) {
            int x = i * TILE_SIDE - band.left % TILE_SIDE;
            if (band.cells[i] != ResolvedCell.EMPTY && (columns & ScreenRegion.columnsOfStrip(x)) != 0) {
                paintCell(band, band.cells[i], x);
            }
        }
    }

    private void paintCell(LayerBand band, int cell, int x) {
        int[] palette = palettes.ofLayers[ResolvedCell.palette(cell)];
        for (int line = 0; line < band.lines; line++) {
            screen.draw(ResolvedCell.strip(cell, band.tileLine + line, tiles), palette, x, band.top + line);
        }
    }
}
