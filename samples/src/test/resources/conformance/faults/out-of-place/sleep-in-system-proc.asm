; Nor does a proc that it calls.

.proc   busy, system
        call    nap
        ret
.end

.proc   nap
        sleep   2                           ;! fault out of place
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
