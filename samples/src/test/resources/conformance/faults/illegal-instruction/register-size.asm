; A register of the wrong size: mov.b x, 0.

.main
        .byte   $02, $53, $00               ;! fault illegal instruction
@idle:  wait
        jmp     @idle
.end
