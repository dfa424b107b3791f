; Here it is C set that means x is valid.

        .include "stage.inc"

.proc   look
        cmp     [FRAME], 5
        blo     @nothing
        mov     x, 42
        sec
        ret
@nothing:
        clc
        ret
.end

.job    hero, resident
@again: yield
        call    look
        bcc     @again
        mov     [result], x
        exit
.end
