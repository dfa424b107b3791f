; Each layer scrolls by its own registers, and wraps both ways.
;! frames 1

        .include "video.inc"

.main
        mov     [LAYER0_X], -3
        mov     [LAYER0_Y], -5
        put_cell LAYER0, 63, 31, SOLID + RED * CELL_PALETTE

        ;! pixel 2 4 $E73139
        ;! pixel 3 4 $000000
        ;! pixel 2 5 $000000
        mov     [LAYER1_X], 512 + 300
        mov     [LAYER1_Y], 256 + 1
        put_cell LAYER1, 40, 10, SOLID + BLUE * CELL_PALETTE

        ;! pixel 20 79 $397BEF
        ;! pixel 19 79 $000000
        ;! pixel 20 78 $000000
        show
.end
