; A loop keeps its count on the stack.

        .include "stage.inc"

.job    hero, resident
        push.b  42
@again: yield
        inc     [result]
        dec.b   [sp]
        bne     @again
        pop     a
        exit
.end
