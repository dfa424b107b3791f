; A system proc gives a result only with C clear, and restores what it used.

        .include "stage.inc"

.proc   lookup, system
        push    x
        mov     x, [FRAME]
        cmp     x, 5
        bcs     @done
        mov     b, 42
@done:  pop     x
        ret
.end

.job    hero, resident
@again: yield
        call    lookup
        bcs     @again
        movu    [result], b
        exit
.end
