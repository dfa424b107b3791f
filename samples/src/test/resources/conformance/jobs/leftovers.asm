; What the job controller does not clear: a stack, its saved pointer, and the scratch memory.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.job    worker, resident
        push.w  $1234
        exit
.end

.main
        mov.b   [SCRATCH_WORK_AREA], 7
        spawn   worker
        spawn   worker, 0
        dispatch
        expect_byte [SCRATCH_WORK_AREA], 7
        expect_word [JOB_STACKS+14], $1234
        expect_word [JOB_SPS], JOB_STACKS + 14
        pass
.end
