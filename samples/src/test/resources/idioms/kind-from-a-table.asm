; The kind to spawn is a run-time value.

        .include "stage.inc"

wave:   .byte   bat, bat

.job    bat, sprite
        add     [result], 21
        exit
.end

.job    hero, resident
        mov     b, 0
@more:  spawn   [wave+b]
        inc     b
        cmp     b, wave.count
        blo     @more
        exit
.end
