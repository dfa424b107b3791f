; A turn that would start in RAM, since the job's stack was overwritten.
;! fault outside ROM
;! slot 0
.job    culprit, resident
        exit
.end

.main
        spawn   culprit
        mov.w   [JOB_STACKS+14], $1000
        dispatch
@idle:  wait
        jmp     @idle
.end
