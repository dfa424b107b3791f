; A word, when there is only a byte.
;! register sp $5CFF

.main
        push    a
        pop     x                           ;! fault stack underflow
@idle:  wait
        jmp     @idle
.end
