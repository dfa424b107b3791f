; me. needs a turn: mov a, [me+0].

.main
        .byte   $02, $50, $60               ;! fault out of place
@idle:  wait
        jmp     @idle
.end
