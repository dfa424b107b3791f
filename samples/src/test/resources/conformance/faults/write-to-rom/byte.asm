; The first byte of ROM.

.main
        mov     x, $6000
        mov     [x], a                      ;! fault write to ROM
@idle:  wait
        jmp     @idle
.end
