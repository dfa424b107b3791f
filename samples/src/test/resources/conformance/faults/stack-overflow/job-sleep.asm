; So does sleep.

.job    culprit, sprite
.repeat 15
        push.b  1
.end
        sleep   2                           ;! fault stack overflow
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
