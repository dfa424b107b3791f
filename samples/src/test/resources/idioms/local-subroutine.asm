; A job calls one of its own labels, and jumps over data.

        .include "stage.inc"

.job    hero, resident
        call    @half
        call    @half
        exit
@half:  yield
        jmp     @add
@amount:
        .word   21
@add:   add     [result], [@amount]
        ret
.end
