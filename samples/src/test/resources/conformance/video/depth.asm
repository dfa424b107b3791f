; The order of layers and sprites.
;! frames 1

        .include "video.inc"

.macro  put_at_depth entry, left, top, colours, distance
        put_sprite entry, left, top, SOLID, colours
        mov     [y+spr.depth], distance
.end

.main
        ; The top row has layer 0 in white, and the second has layer 1 in blue over it.
.repeat 2, column
        put_cell LAYER0, column, 0, SOLID
        put_cell LAYER0, column, 1, SOLID
        put_cell LAYER1, column, 1, SOLID + BLUE * CELL_PALETTE
.end
        put_at_depth 0, 0, 0, RED, 64       ;! pixel 0 0 $FFFFFF
        put_at_depth 1, 8, 0, RED, 63       ;! pixel 8 0 $E73139
        put_at_depth 2, 0, 8, RED, -63      ;! pixel 0 8 $397BEF
        put_at_depth 3, 8, 8, RED, -64      ;! pixel 8 8 $E73139
        put_at_depth 4, 16, 0, RED, 127     ;! pixel 16 0 $E73139

        ; Among sprites the lower depth is in front, and then the lower entry.
        put_at_depth 5, 40, 0, RED, 0
        put_at_depth 6, 40, 0, GREEN, -1    ;! pixel 40 0 $63D64A
        put_at_depth 7, 48, 0, YELLOW, 5
        put_at_depth 255, 48, 0, RED, 5     ;! pixel 48 0 $FFE752
        show
.end
