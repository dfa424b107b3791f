; Calls, pushes and the yield fill the stack exactly; a system proc costs two bytes however deep it goes.

        .include "stage.inc"

.proc   roomy, system
.repeat 20
        push    x
.end
        mov     [result], 42
.repeat 20
        pop     x
.end
        ret
.end

.proc   inner
        push    d
        push    x
        push    y
        call    roomy
        yield
        pop     y
        pop     x
        pop     d
        ret
.end

.proc   outer
        push    x
        push    y
        call    inner
        pop     y
        pop     x
        ret
.end

.job    hero, resident
        call    outer
        exit
.end
