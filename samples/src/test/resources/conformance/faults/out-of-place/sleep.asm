; sleep needs a turn.

.main
        sleep   2                           ;! fault out of place
@idle:  wait
        jmp     @idle
.end
