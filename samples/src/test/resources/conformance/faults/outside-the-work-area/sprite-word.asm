; A word at the last byte of the last sprite: mov x, [spr+23].

.job    culprit, sprite, sprites = 2
        .byte   $03, $53, $D7               ;! fault outside the work area
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
