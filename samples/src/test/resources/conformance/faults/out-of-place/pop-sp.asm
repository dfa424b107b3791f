; So is popping it.

.job    culprit, sprite
        push    sp
        pop     sp                          ;! fault out of place
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
