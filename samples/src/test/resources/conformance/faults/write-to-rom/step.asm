; A step down from 0 wraps into ROM.
;! register x 0

.main
        mov     [-x], a                     ;! fault write to ROM
@idle:  wait
        jmp     @idle
.end
