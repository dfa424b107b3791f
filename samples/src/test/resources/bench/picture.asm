; A full picture: a random letter, palette and flip in every cell of both layers,
; and 256 sprites of 16 x 16, all on the screen, at random depths.

ALL_SPRITES  = 256
SPRITE_BYTES = 12

.proc   random_letter                   ; -> d
        movu    d, [RANDOM]
        mod     d, 26
        add     d, 'A'
        ret
.end

.main
        mov     [LAYER0_X], 3
        mov     [LAYER1_X], 101
        mov     x, LAYER0
@cell:  call    random_letter
        mov     a, [RANDOM]
        and     a, hi(~CELL_TILE)
        mov     [x+], d
        cmp     x, LAYER1 + LAYER_SIZE
        blo     @cell

        mov     y, SPRITES
@sprite:
        call    random_letter
        mov     [y+spr.tile], d
        movu    [y+spr.x], [RANDOM]
        mod     [y+spr.x], 256 - 16
        movu    [y+spr.y], [RANDOM]
        mod     [y+spr.y], 256 - 16
        mov     [y+spr.size], 16
        mov.b   [y+spr.palette], [RANDOM]
        mov.b   [y+spr.flip], [RANDOM]
        mov.b   [y+spr.depth], [RANDOM]
        add     y, SPRITE_BYTES
        cmp     y, SPRITES + ALL_SPRITES * SPRITE_BYTES
        blo     @sprite
        mov     [DEBUG_EXIT], 0
@idle:  jmp     @idle
.end
