package jobcon.vm.av;

import static jobcon.spec.machine.VideoSpec.TILE_SIDE;

/** Draws a layer's cells over what is already on the screen. */
record LayerOverlay(DecodedTiles tiles, RgbPalettes palettes, Bitmap screen) implements LayerBand.Painter {
    @Override
    public void paint(LayerBand band) {
        for (int i = 0; i < band.count; i++) {
            int cell = band.cells[i];
            if (cell != ResolvedCell.EMPTY) {
                paintCell(band, cell, i * TILE_SIDE - band.left % TILE_SIDE);
            }
        }
    }

    private void paintCell(LayerBand band, int cell, int x) {
        for (int line = 0; line < band.lines; line++) {
            int strip = ResolvedCell.strip(cell, band.tileLine + line, tiles);
            screen.draw(strip, palettes.ofLayers, ResolvedCell.palette(cell), x, band.top + line);
        }
    }
}
