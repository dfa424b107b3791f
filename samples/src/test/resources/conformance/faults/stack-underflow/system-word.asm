; A word, when there is only a byte.

.main
        push    a
        pop     x                           ;! fault stack underflow
@idle:  wait
        jmp     @idle
.end
