; A job has nowhere to return to.

.job    culprit, sprite
        ret                                 ;! fault stack underflow
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
