; become with one operand needs a turn.

.job    other, resident
        exit
.end

.main
        become  other                       ;! fault out of place
@idle:  wait
        jmp     @idle
.end
