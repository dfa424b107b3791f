; exit needs a turn.

.main
        exit                                ;! fault out of place
@idle:  wait
        jmp     @idle
.end
