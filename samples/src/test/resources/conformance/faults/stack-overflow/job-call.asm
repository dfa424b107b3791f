; Recursion in a job.

.proc   deeper
        call    deeper                      ;! fault stack overflow
        ret
.end

.job    culprit, sprite
        call    deeper
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
