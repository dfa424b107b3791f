; A waiting job's stack and saved stack pointer are ordinary memory, so changing them steers it.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.job    worker, resident
        mark    1
        yield
        unreachable
elsewhere:
        expect_word sp, JOB_STACKS + 8
        mark    2
        exit
.end

.main
        spawn   worker
        dispatch
        mov     [JOB_SPS], JOB_STACKS + 6
        mov.w   [JOB_STACKS+6], elsewhere
        dispatch
        expect_trail $12
        pass
.end
