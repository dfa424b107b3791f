; A register outlives a yield on the stack.

        .include "stage.inc"

.job    hero, resident
        mov     x, 42
        push    x
        yield
        pop     x
        mov     [result], x
        exit
.end
