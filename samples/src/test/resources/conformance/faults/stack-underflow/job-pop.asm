; A job starts with an empty stack.

.job    culprit, sprite
        pop     a                           ;! fault stack underflow
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
