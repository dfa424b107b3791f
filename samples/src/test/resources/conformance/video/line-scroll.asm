; A table of lines in ROM or RAM scrolls each line by itself.
;! frames 1

        .include "video.inc"

.var    ram_lines: word[2 * 256]

rom_lines:
        .word   -10, 0
        .word   LINE_FOLLOWS, 0
        .word   -30, LINE_FOLLOWS
        .fill   4 * 253, 0

.main
        put_cell LAYER0, 0, 0, SOLID
        mov     [LAYER0_X], -20
        mov     [LAYER0_Y], 100
        mov     [LAYER0_LINES], rom_lines
        mov     [LAYER0_MODE], LAYER_LINE_SCROLL

        ;! pixel 10 0 $FFFFFF
        ;! pixel 9 0 $000000
        ;! pixel 20 1 $FFFFFF
        ;! pixel 19 1 $000000
        ;! pixel 30 2 $000000
        ;! pixel 0 3 $FFFFFF
        put_cell LAYER1, 20, 20, SOLID + RED * CELL_PALETTE
        mov     [ram_lines+4*255], 160
        mov     [ram_lines+4*255+2], 160 - 255
        mov     [LAYER1_LINES], ram_lines
        mov     [LAYER1_MODE], LAYER_LINE_SCROLL

        ;! pixel 0 255 $E73139
        ;! pixel 0 254 $000000
        show
.end
