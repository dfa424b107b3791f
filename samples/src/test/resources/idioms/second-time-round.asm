; A constant stored late in the loop ends the next round.

        .include "stage.inc"

.job    hero, resident
        mov     b, 0
@round: add     [result], 21
        test    b
        bne     @done
        mov     b, 1
        jmp     @round
@done:  exit
.end
