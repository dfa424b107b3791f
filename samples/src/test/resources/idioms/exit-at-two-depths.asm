; Two branches reach one exit, with different things pushed.

        .include "stage.inc"

.job    hero, resident
        test    [DIP]
        bne     @gone
        push.w  42
        yield
        mov     [result], [sp]
        test    [DIP]
        beq     @gone
        pop     x
@gone:  exit
.end
