; yield needs a turn.

.main
        yield                               ;! fault out of place
@idle:  wait
        jmp     @idle
.end
