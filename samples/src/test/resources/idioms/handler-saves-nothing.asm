; A handler sets what it uses, calls a proc that jobs call too, and spawns.

        .include "stage.inc"

.proc   award
        mov     [result], d
        ret
.end

.job    prize, resident
        mov     d, 42
        call    award
        exit
.end

.interrupt vblank
        mov     d, 42
        call    award
        spawn   prize
        reti
.end

.job    hero, resident
        exit
.end
