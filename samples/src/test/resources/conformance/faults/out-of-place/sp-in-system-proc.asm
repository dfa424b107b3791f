; A system proc is still in the turn.

.proc   busy, system
        lea     sp, [sp]                    ;! fault out of place
        ret
.end

.job    culprit, sprite
        call    busy
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
