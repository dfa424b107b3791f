; A cell's palette, flips and tile.
;! frames 1

        .include "video.inc"

.main
        put_cell LAYER0, 1, 2, SOLID + RED * CELL_PALETTE

        ;! pixel 8 16 $E73139
        ;! pixel 15 23 $E73139
        ;! pixel 16 16 $000000
        put_cell LAYER0, 0, 0, LEFT_HALF + CELL_FLIP_X

        ;! pixel 3 0 $000000
        ;! pixel 4 0 $FFFFFF
        put_cell LAYER0, 1, 0, TOP_HALF + CELL_FLIP_Y

        ;! pixel 8 3 $000000
        ;! pixel 8 4 $FFFFFF
        ; The base is added modulo 4,096.
        mov     [LAYER1_BASE], 4096 - 1000
        put_cell LAYER1, 31, 31, 1000 + SOLID + GREEN * CELL_PALETTE

        ;! pixel 255 255 $63D64A
        show
.end
