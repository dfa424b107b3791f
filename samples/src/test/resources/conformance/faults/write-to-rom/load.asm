; A load that runs into ROM.

.data   block
        .byte   1, 2, 3
.end

.main
        mov     x, $5FFE
        load    x, block, 0, 3              ;! fault write to ROM
@idle:  wait
        jmp     @idle
.end
