; xchg writes its second operand too.

.main
        mov     x, $8000
        xchg    a, [x]                      ;! fault write to ROM
@idle:  wait
        jmp     @idle
.end
