; An interrupt needs 11 bytes, and writes none if they do not fit.
;! memory $5C00 0 0 0 0 0 0 0 0 0 0
;! ends 1

.interrupt vblank
        reti
.end

.main
        mov     sp, SYSTEM_STACK + 10
        mov     x, $2222
        mov     y, x
@spin:  jmp     @spin                       ;! fault stack overflow
@idle:  wait
        jmp     @idle
.end
