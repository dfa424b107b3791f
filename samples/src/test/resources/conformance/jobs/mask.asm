; In a job, writing f leaves the interrupt mask alone.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.var    mask: byte

.job    worker, resident
@again: mov     f, MASK|C
        mov     a, f
        sub     a, [mask]
        expect_byte a, C
        push.b  V
        pop     f
        mov     a, f
        sub     a, [mask]
        expect_byte a, V
        yield
        jmp     @again
.end

.main
        spawn   worker
        dispatch
        expect_flags POISON_FLAGS
        mov     [mask], MASK
        di
        dispatch
        expect_flags MASK|POISON_FLAGS
        pass
.end
