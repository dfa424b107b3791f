; A pass is open during a turn.

.job    culprit, sprite
        dispatch                            ;! fault out of place
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
