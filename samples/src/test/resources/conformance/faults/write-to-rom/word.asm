; A word that only ends in ROM.

.main
        mov     x, $5FFF
        mov     [x], d                      ;! fault write to ROM
@idle:  wait
        jmp     @idle
.end
