; lea of a register: lea x, a.

.main
        .byte   $12, $53, $50               ;! fault illegal instruction
@idle:  wait
        jmp     @idle
.end
