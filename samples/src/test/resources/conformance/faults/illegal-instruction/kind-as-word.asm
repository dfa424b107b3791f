; Reading me.kind as a word.

.job    culprit, sprite
        .byte   $03, $53, $5F               ;! fault illegal instruction
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
