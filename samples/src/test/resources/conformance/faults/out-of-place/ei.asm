; ei is illegal in a turn.

.job    culprit, sprite
        ei                                  ;! fault out of place
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
