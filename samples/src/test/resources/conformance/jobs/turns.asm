; A turn runs on the job's own stack, and starts with poison in the registers.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

TOP = JOB_STACKS + 16 * (3 + 1)

.proc   pause
        yield
resumed:
        ret
.end

.job    worker, resident
        expect_poison
        expect_word sp, TOP
        expect_state 3, STATE_RUNNING
        spoil_poison
        yield
        expect_poison
        spoil_poison
        sleep   1
        expect_poison

        ; The stack outlives a yield in a subroutine, and all 16 bytes can be used.
.repeat 6, n
        push.w  n + $100
.end
        call    pause
.repeat 6, n
        pop     x
        expect_word x, $105 - n
.end
        mark    1
        exit
.end

.main
        spoil_poison
        dispatch
        expect_poison
        spawn   worker, 3
.repeat 3
        spoil_poison
        dispatch
        expect_poison
        expect_word sp, STACK_TOP
.end
        expect_word [JOB_SPS+2*3], TOP - 16
        expect_word [TOP-16], resumed
        dispatch
        expect_trail 1
        expect_state 3, STATE_FREE

        ; A pass leaves the interrupt mask as it was.
        di
        dispatch
        expect_flags MASK|POISON_FLAGS
        pass
.end
