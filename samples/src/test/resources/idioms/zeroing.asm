; Both ways of clearing a lost register set it.

        .include "stage.inc"

.job    hero, resident
        xor     a, a
        sub     x, x
        add     a, 42
        lea     x, [x+a]
        mov     [result], x
        exit
.end
