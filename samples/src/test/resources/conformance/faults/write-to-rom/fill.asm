; A fill that runs into ROM.

.main
        mov     x, $5FFE
        fill    x, 0, 3                     ;! fault write to ROM
@idle:  wait
        jmp     @idle
.end
