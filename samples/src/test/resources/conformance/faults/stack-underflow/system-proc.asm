; A system proc cannot pop what the dispatcher pushed.

.proc   greedy, system
        pop     x                           ;! fault stack underflow
        ret
.end

.job    culprit, sprite
        call    greedy
        exit
.end

.main
        push    x
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
