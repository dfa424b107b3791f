; A proc saves every register, whether or not its caller had a value in it.

        .include "stage.inc"

.proc   pause
        push    f
        push    d
        push    x
        push    y
        yield
        pop     y
        pop     x
        pop     d
        pop     f
        ret
.end

.job    hero, resident
        call    pause
        mov     b, 42
        sec
        call    pause
        bcc     @out
        movu    [result], b
@out:   exit
.end
