; The 60th VBlank within one turn.
;! frames 70
;! ends 62
;! slot 16

.job    culprit, sprite
@spin:  jmp     @spin                       ;! fault stuck job
.end

.main
        wait
        wait
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
