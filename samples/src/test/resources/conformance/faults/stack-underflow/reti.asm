; reti needs 11 bytes.

.main
        mov     sp, $5D00 - 10
        reti                                ;! fault stack underflow
@idle:  wait
        jmp     @idle
.end
