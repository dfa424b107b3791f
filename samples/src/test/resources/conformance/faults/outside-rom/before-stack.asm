; call checks its target first.

.main
        mov     sp, SYSTEM_STACK
        call    x                           ;! fault outside ROM
@idle:  wait
        jmp     @idle
.end
