; The last word of the work area, and the last of three sprites.

        .include "stage.inc"

.proc   flap
        inc     [spr2.y]
        ret
.end

.job    hero, sprite, sprites = 3
.var    trail: byte[30]
.var    last: word
        mov     b, 29
        mov     [me.trail+b], 1
        mov     [me.last], 42
        call    flap
        mov     [result], [me.last]
        exit
.end
