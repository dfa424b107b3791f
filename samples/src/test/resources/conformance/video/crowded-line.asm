; Any number of sprites can share a line.
;! frames 1
;! pixel 0 0 $FFFFFF
;! pixel 255 7 $FFFFFF

        .include "video.inc"

.main
        mov     y, SPRITES
        mov     x, -7
@more:  mov     [y+spr.x], x
        mov     [y+spr.tile], SOLID
        add     y, SPRITE_BYTES
        inc     x
        cmp     x, 256 - 7
        bne     @more
        show
.end
