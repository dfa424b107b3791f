; mod of a byte, in a job.
;! slot 16

.job    culprit, sprite
        mov     b, 0
        mod     a, b                        ;! fault division by zero
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
