; The work area of a held slot is not the job's: mov a, [me+32].

.job    culprit, sprite, sprites = 2
        .byte   $02, $50, $5A, 32           ;! fault outside the work area
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
