; Writing to me.slot.

.job    culprit, sprite
        .byte   $02, $5E, $00               ;! fault illegal instruction
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
