; f outside mov, push and pop: add a, f.

.main
        .byte   $20, $50, $56               ;! fault illegal instruction
@idle:  wait
        jmp     @idle
.end
