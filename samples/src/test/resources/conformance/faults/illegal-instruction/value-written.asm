; Writing to a value: mov.b 1, 2.

.main
        .byte   $02, $01, $02               ;! fault illegal instruction
@idle:  wait
        jmp     @idle
.end
