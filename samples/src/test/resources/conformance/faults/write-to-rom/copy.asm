; A copy that runs into ROM.
;! memory $5EFF 0

.main
        mov     x, $5EFF
        copy    x, $6000, 258               ;! fault write to ROM
@idle:  wait
        jmp     @idle
.end
