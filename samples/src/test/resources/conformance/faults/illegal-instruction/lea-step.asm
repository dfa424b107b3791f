; lea of a step: lea x, [x+].

.main
        .byte   $12, $53, $DE               ;! fault illegal instruction
@idle:  wait
        jmp     @idle
.end
