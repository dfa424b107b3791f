; A picture is made from memory as it stands at the end of the frame.
;! frames 1

        .include "video.inc"

.main
        mov     [BACKDROP], $7FFF
@poll:  cmp     [LINE], 255
        bne     @poll

        ; The top bit is ignored, and a channel's high bits are repeated below it.
        mov     [BACKDROP], %1000011000011111 ;! pixel 200 0 $0884FF

        ; Colour 0 is transparent, and a black colour 1 is not.
        mov     [PALETTES], $7C00
        mov     [PALETTES+2], 0
        put_cell LAYER0, 0, 0, LEFT_HALF    ;! pixel 3 0 $000000

        ;! pixel 4 0 $0884FF
        show
.end
