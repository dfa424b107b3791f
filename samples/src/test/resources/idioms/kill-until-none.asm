; A loop watches a register that its kills change.

        .include "stage.inc"

.job    dust, sprite
@idle:  yield
        jmp     @idle
.end

.job    hero, resident
        spawn   dust
        spawn   dust
        mov     [KIND_SELECT], dust
@more:  mov     a, NO_SLOT
        next    dust
        kill    a
        test    [KIND_COUNT]
        bne     @more
        mov     [result], 42
        exit
.end
