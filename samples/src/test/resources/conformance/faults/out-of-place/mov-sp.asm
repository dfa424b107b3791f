; Writing sp is illegal in a turn, even with its own value.

.job    culprit, sprite
        mov     x, sp
        mov     sp, x                       ;! fault out of place
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
