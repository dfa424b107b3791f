; A resident has no work area: mov a, [me+0].
;! slot 0

.job    culprit, resident
        .byte   $02, $50, $60               ;! fault outside the work area
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
