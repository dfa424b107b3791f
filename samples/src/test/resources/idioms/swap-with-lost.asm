; xchg moves a value into a lost register.

        .include "stage.inc"

.job    hero, resident
        mov     x, 42
        xchg    x, y
        mov     [result], y
        exit
.end
