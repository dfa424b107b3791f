; mod of a word.

.main
        mod     d, x                        ;! fault division by zero
@idle:  wait
        jmp     @idle
.end
