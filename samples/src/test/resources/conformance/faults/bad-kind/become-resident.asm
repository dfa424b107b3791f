; A sprite job cannot become a resident.

.job    worker, resident
        exit
.end

.job    culprit, sprite
        mov     a, worker
        become  a                           ;! fault bad kind
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
