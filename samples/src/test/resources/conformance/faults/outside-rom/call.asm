; A call into RAM.

.main
        mov     x, $1000
        call    x                           ;! fault outside ROM
@idle:  wait
        jmp     @idle
.end
