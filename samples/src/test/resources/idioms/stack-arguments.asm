; A proc that yields takes its argument on the stack, and returns its result in the same place.

        .include "stage.inc"

.proc   double_slowly
        yield
        shl.w   [sp+2], 1
        ret
.end

.job    hero, resident
        push.w  21
        call    double_slowly
        pop     [result]
        exit
.end
