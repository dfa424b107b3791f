; me.slot needs a turn.

.main
        mov     a, [me.slot]                ;! fault out of place
@idle:  wait
        jmp     @idle
.end
