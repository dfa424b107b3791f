; spr. needs a turn: mov a, [spr+0].

.main
        .byte   $02, $50, $C0               ;! fault out of place
@idle:  wait
        jmp     @idle
.end
