; d is set a half at a time.

        .include "stage.inc"

.job    hero, resident
        mov     b, 42
        mov     a, 0
        mov     [result], d
        exit
.end
