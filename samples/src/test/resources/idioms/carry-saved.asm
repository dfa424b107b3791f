; A verdict in C and its result both cross a yield on the stack.

        .include "stage.inc"

.proc   look
        cmp     [FRAME], 5
        bcs     @done
        mov     b, 42
@done:  ret
.end

.job    hero, resident
@again: call    look
        push    f
        push    b
        yield
        pop     b
        pop     f
        bcs     @again
        movu    [result], b
        exit
.end
