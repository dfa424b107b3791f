; Main may fill the system stack, but then no interrupt fits.
.interrupt vblank
        reti                            ;error stack: the vblank handler can need 267 bytes of the system stack
.end

.main
        sub     sp, 256
@idle:  jmp     @idle
.end
