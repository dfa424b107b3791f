; The report names the jump.

.main
        mov     x, $5FFF
        jmp     x                           ;! fault outside ROM
@idle:  wait
        jmp     @idle
.end
