; A pop with sp in ROM.

.main
        mov     sp, $7000
        pop     x                           ;! fault stack underflow
@idle:  wait
        jmp     @idle
.end
