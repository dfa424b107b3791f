; A stack elsewhere ends below the I/O page.

.main
        mov     sp, $5EFF
        pop     x                           ;! fault stack underflow
@idle:  wait
        jmp     @idle
.end
