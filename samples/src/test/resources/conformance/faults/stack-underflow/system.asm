; The system stack starts empty.

.main
        pop     a                           ;! fault stack underflow
@idle:  wait
        jmp     @idle
.end
