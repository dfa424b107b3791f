; A saved stack pointer below the slot's stack.
;! fault stack overflow
;! slot 1
.job    culprit, resident
        exit
.end

.main
        spawn   culprit, 1
        mov     [JOB_SPS+2], JOB_STACKS + 16 - 1
        dispatch
@idle:  wait
        jmp     @idle
.end
