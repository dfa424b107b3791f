; A fill that runs into ROM.
;! memory $5EFF 0

.main
        mov     x, $5EFF
        fill    x, 1, 258                   ;! fault write to ROM
@idle:  wait
        jmp     @idle
.end
