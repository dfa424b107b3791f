; sbc of a register from itself turns C into 0 or -1, whatever the register held.

        .include "stage.inc"

.job    hero, resident
        sec
        sbc     x, x
        and     x, 42
        mov     [result], x
        exit
.end
