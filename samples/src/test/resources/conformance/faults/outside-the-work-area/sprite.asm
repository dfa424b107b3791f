; The second sprite of a job with one: mov a, [spr+12].

.job    culprit, sprite
        .byte   $02, $50, $CC               ;! fault outside the work area
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
