; div of a byte, in a later frame.
;! ends 2

.main
        wait
        wait
        div     a, b                        ;! fault division by zero
@idle:  wait
        jmp     @idle
.end
