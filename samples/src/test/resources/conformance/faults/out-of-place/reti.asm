; reti is illegal in a turn.

.job    culprit, sprite
        reti                                ;! fault out of place
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
