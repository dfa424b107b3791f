; The fields of a sprite.
;! frames 1

        .include "video.inc"

.main
        ; Only the low bits of the tile and the palette count.
        put_sprite 0, 100, 0, $F000 + SOLID, $F0 + RED

        ;! pixel 107 7 $E73139
        ;! pixel 108 7 $000000
        put_sprite 1, 120, 0, SOLID, 0
        mov     [y+spr.hidden], 2           ;! pixel 120 0 $000000
        put_sprite 2, 140, 0, 0, 0
        mov     [y+spr.size], 16            ;! pixel 148 0 $000000

        ; Positions are signed, and nothing wraps.
        put_sprite 3, -7, -7, SOLID, GREEN  ;! pixel 0 0 $63D64A

        ;! pixel 255 255 $000000
        put_sprite 4, 252, 20, SOLID, GREEN ;! pixel 255 20 $63D64A

        ;! pixel 0 20 $000000
        ;! pixel 0 21 $000000
        ; From SOLID, 16 pixels are a block and checks above TOP_HALF and LEFT_HALF.
        put_sprite 5, 0, 40, SOLID, 0
        mov     [y+spr.size], 31

        ;! pixel 7 51 $FFFFFF
        ;! pixel 7 52 $000000
        ;! pixel 11 55 $FFFFFF
        ;! pixel 12 55 $000000
        ; A flip turns the whole sprite.
        put_sprite 6, 40, 40, SOLID, 0
        mov     [y+spr.size], 16
        mov     [y+spr.flip], FLIP_X

        ;! pixel 43 55 $000000
        ;! pixel 44 55 $FFFFFF
        put_sprite 7, 80, 40, SOLID, 0
        mov     [y+spr.size], 16
        mov     [y+spr.flip], FLIP_Y

        ;! pixel 80 43 $000000
        ;! pixel 80 44 $FFFFFF
        ; Tile numbers wrap, so the second row of this one starts with SOLID.
        put_sprite 8, 0, 80, 4093, 0
        mov     [y+spr.size], 200

        ;! pixel 0 87 $000000
        ;! pixel 0 88 $FFFFFF
        ;! pixel 27 95 $FFFFFF
        ;! pixel 28 95 $000000
        ; Moving with a layer.
        mov     [LAYER0_X], 1000
        mov     [LAYER0_Y], -10
        mov     [LAYER1_X], -50
        put_sprite 9, 1000, 150, SOLID, BLUE
        mov     [y+spr.scroll], WITH_LAYER0 ;! pixel 0 160 $397BEF
        put_sprite 10, 0, 170, SOLID, BLUE
        mov     [y+spr.scroll], WITH_LAYER1 ;! pixel 50 170 $397BEF
        put_sprite 11, 0, 180, SOLID, BLUE
        mov     [y+spr.scroll], 3           ;! pixel 0 180 $397BEF
        show
.end
