; xchg writes its second operand too.
;! register a 5

.main
        mov     x, $8000
        mov     a, 5
        xchg    a, [x]                      ;! fault write to ROM
@idle:  wait
        jmp     @idle
.end
