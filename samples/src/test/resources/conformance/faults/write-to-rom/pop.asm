; pop writes its operand.
;! register sp $5CFF

.main
        mov     x, $8000
        push    a
        pop.b   [x]                         ;! fault write to ROM
@idle:  wait
        jmp     @idle
.end
