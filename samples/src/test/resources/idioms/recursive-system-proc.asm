; Recursion on the dispatcher's stack costs the job two bytes.

        .include "stage.inc"

.proc   count_down, system
        inc     [result]
        dec     b
        beq     @done
        call    count_down
@done:  ret
.end

.job    hero, resident
        mov     b, 42
        call    count_down
        exit
.end
