; wait is illegal in a turn.

.job    culprit, sprite
        wait                                ;! fault out of place
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
