; Opcode 0 is none, so running into empty ROM is caught.

.main
        .byte   $00                         ;! fault illegal instruction
@idle:  wait
        jmp     @idle
.end
