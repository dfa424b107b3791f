; Procs that jump to one another are states, and cost no stack.

        .include "stage.inc"

.proc   walk
        yield
        inc     [result]
        jmp     run
.end

.proc   run
        inc     [result]
        cmp     [result], 42
        bne     walk
        ret
.end

.job    hero, resident
        call    walk
        exit
.end
