; A resident has no sprite: mov a, [spr+0].

.job    culprit, resident
        .byte   $02, $50, $C0               ;! fault outside the work area
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
