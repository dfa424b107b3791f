; The caller makes room for a result by pushing a lost register.

        .include "stage.inc"

.proc   answer
        mov.w   [sp+2], 42
        ret
.end

.job    hero, resident
        push    x
        call    answer
        pop     [result]
        exit
.end
