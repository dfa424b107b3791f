; A word is pushed whole and popped in halves, and only the good half is used.

        .include "stage.inc"

.job    hero, resident
        mov     b, 42
        push    d
        yield
        pop     a
        pop     b
        movu    [result], a
        exit
.end
