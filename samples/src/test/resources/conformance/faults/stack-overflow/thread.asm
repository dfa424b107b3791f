; A stack elsewhere ends at address 0.

.main
        mov     sp, 1
        push    x                           ;! fault stack overflow
@idle:  wait
        jmp     @idle
.end
