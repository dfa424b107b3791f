; A carry passes through inc, mov and a call that leaves it alone.

        .include "stage.inc"

.var    low: word

.proc   note
        inc     [low]
        ret
.end

.job    hero, resident
        mov     [low], $FFFF
        add     [low], 1
        mov     x, 41
        call    note
        adc     x, 0
        mov     [result], x
        exit
.end
