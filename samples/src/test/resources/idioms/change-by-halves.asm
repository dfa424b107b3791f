; The loop writes one byte of the word that it tests.

        .include "stage.inc"

.var    position: word

.job    hero, resident
@more:  inc.b   [position+1]
        cmp     [position], $0300
        blo     @more
        mov     [result], 42
        exit
.end
