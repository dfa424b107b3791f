; pop's underflow comes before its operand's fault.

.main
        mov     x, $8000
        pop.b   [x]                         ;! fault stack underflow
@idle:  wait
        jmp     @idle
.end
