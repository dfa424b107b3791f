; The system stack holds main, 11 bytes for an interrupt, and one handler: 256 bytes fit.
.proc   roomy
        sub     sp, 98
        add     sp, 98
        ret
.end

.interrupt vblank
        sub     sp, 145
        add     sp, 145
        reti
.end

.interrupt timer
        sub     sp, 146                 ;error stack: the timer handler can need 257 bytes of the system stack
        add     sp, 146
        reti
.end

.main
@frame: call    roomy
        jmp     @frame
.end
