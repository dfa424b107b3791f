; A saved stack pointer with no whole address above it in the slot's stack.
;! fault stack underflow
;! slot 1
.job    culprit, resident
        exit
.end

.main
        spawn   culprit, 1
        mov     [JOB_SPS+2], JOB_STACKS + 2 * 16 - 1
        dispatch
@idle:  wait
        jmp     @idle
.end
