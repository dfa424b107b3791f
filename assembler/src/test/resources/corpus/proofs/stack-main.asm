; When main alone is too deep, the handlers are not blamed as well.
.interrupt vblank
        reti
.end

.main
        sub     sp, 256
        push    a                       ;error stack: main can need 257 bytes of the system stack
@idle:  jmp     @idle
.end
