; A jump in a job.

.job    culprit, sprite
        mov     x, 0
        jmp     x                           ;! fault outside ROM
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
