; The failing path returns the carry that it branched on.

        .include "stage.inc"

.proc   afford
        cmp     [FRAME], 5
        bcs     @done
        mov     b, 42
@done:  ret
.end

.job    hero, resident
@again: yield
        call    afford
        bcs     @again
        movu    [result], b
        exit
.end
