; A mode that is not listed: mov a, mode $F4.

.main
        .byte   $02, $50, $F4               ;! fault illegal instruction
@idle:  wait
        jmp     @idle
.end
