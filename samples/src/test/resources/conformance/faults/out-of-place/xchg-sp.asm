; So is swapping it.

.job    culprit, sprite
        mov     x, sp
        xchg    x, sp                       ;! fault out of place
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
