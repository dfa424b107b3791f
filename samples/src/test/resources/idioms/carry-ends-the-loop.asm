; The loop's only state is C.

        .include "stage.inc"

.job    hero, resident
        clc
@round: bcs     @done
        sec
        jmp     @round
@done:  mov     [result], 42
        exit
.end
