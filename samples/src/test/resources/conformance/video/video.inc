; Names for the default tiles and palettes, which are all that these cartridges draw with.
; A marker's colour is $000000 for nothing, $FFFFFF for palette 0, and as below for the others.

SOLID = 1
TOP_HALF = 3
LEFT_HALF = 4

BLUE = 6                                    ; $397BEF
GREEN = 9                                   ; $63D64A
YELLOW = 10                                 ; $FFE752
RED = 12                                    ; $E73139

SPRITE_BYTES = 12

.macro  put_cell layer, column, row, cell
        mov.w   [layer + row * LAYER_ROW + 2 * column], cell
.end

; Sets up an entry of sprite RAM, and leaves y pointing at it.
.macro  put_sprite entry, left, top, first_tile, colours
        mov     y, SPRITES + entry * SPRITE_BYTES
        mov     [y+spr.x], left
        mov     [y+spr.y], top
        mov     [y+spr.tile], first_tile
        mov     [y+spr.palette], colours
.end

.macro  show
@idle:  wait
        jmp     @idle
.end
