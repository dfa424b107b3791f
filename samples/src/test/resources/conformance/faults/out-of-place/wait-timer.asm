; wait timer is illegal in a turn.

.job    culprit, sprite
        wait    timer                       ;! fault out of place
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
