package jobcon.vm.av;

import static jobcon.spec.machine.VideoSpec.TILE_SIDE;

import jobcon.spec.machine.VideoSpec;

/** Up to eight lines of the screen that show the same row of a layer, with the same scroll. The object is reused. */
final class LayerBand {
    interface Painter {
        void paint(LayerBand band);
    }

    /** The {@link #row} of a band that has cells of the spare row. */
    static final int SPARE_ROW = VideoSpec.LAYER_ROWS;

    /** The {@link ResolvedCell}s, from the left of the screen. */
    final int[] cells = new int[VideoSpec.WIDTH / TILE_SIDE + 1];

    int count;
    /** The first screen line. */
    int top;

    int lines;
    /** The layer's pixel column at the left of the screen. */
    int left;

    int row;
    /** The line of the cells that {@link #top} shows. */
    int tileLine;
}
