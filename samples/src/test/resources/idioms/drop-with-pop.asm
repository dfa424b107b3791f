; A lost value is popped only to be rid of it.

        .include "stage.inc"

.job    hero, resident
        push    x
        yield
        pop     y
        mov     [result], 42
        exit
.end
