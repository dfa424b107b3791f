; A loop changes what an I/O register reads as, by writing another.

        .include "stage.inc"

.job    hero, resident
        mov     [JOB_SELECT], NO_SLOT
@look:  inc     [JOB_SELECT]
        cmp     [JOB_STATE], STATE_FREE
        bne     @look
        mov     [result], 42
        exit
.end
