; A resident cannot become a sprite job.

.job    actor, sprite
        exit
.end

.job    culprit, resident
        mov     a, actor
        become  a                           ;! fault bad kind
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
