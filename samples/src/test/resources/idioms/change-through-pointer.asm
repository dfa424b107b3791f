; The tested variable changes through a pointer, in a callee.

        .include "stage.inc"

.proc   bump
        inc.w   [x]
        ret
.end

.job    hero, resident
        lea     x, [result]
@more:  call    bump
        cmp     [result], 42
        bne     @more
        exit
.end
