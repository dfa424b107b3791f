; A job's system procs lie on top of whatever dispatches: here main's 200 bytes, an interrupt's 11, and 2 + 2 + 1 more.
.proc   run_jobs
        push    a
        dispatch
        pop     a
        ret
.end

.proc   fits, system
.repeat 20
        push    x
.end
.repeat 20
        pop     x
.end
        ret
.end

.proc   helper
.repeat 19
        push    x
.end
        push    a                       ;error stack: too_deep can need 257 bytes of the system stack
        exit
.end

.proc   too_deep, system
        call    helper
.end

.proc   go_between
        call    fits
        call    too_deep
.end

.job    modest, resident
        call    fits
        exit
.end

.job    greedy, resident
        call    go_between
.end

.interrupt vblank
        push    x
        call    run_jobs
        pop     x
        reti
.end

.main
        sub     sp, 200
@idle:  wait
        jmp     @idle
.end
