; dispatch is legal in a handler, and leaves the interrupted code as it was.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.job    worker, resident
@again: expect_flags MASK|POISON_FLAGS
        mark    1
        yield
        jmp     @again
.end

.interrupt vblank
        dispatch
        reti
.end

.main
        spawn   worker
        mov     d, $1234
        mov     f, V
        wait
        wait
        expect_flags V
        expect_word d, $1234
        expect_trail $11
        pass
.end
