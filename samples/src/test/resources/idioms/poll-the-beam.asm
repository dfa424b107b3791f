; The clock moves on during a turn.

        .include "stage.inc"

.job    hero, resident
@blank: test    [VBLANK]
        bne     @blank
@line:  cmp     [LINE], 100
        blo     @line
        mov     x, [FRAME]
@frame: cmp     x, [FRAME]
        beq     @frame
        mov     [result], 42
        exit
.end
