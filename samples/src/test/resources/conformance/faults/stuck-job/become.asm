; become does not start a new turn.
;! frames 70
;! ends 60

.job    culprit, sprite
        become  culprit                     ;! fault stuck job
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
