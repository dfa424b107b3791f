; So is changing it.

.job    culprit, sprite
        push    x
        add     sp, 2                       ;! fault out of place
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
