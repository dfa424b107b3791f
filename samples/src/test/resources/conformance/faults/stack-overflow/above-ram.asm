; A push with sp in the I/O page.

.main
        mov     sp, $5F02
        push    x                           ;! fault stack overflow
@idle:  wait
        jmp     @idle
.end
