; An opcode that is not listed.

.main
        .byte   $FF                         ;! fault illegal instruction
@idle:  wait
        jmp     @idle
.end
