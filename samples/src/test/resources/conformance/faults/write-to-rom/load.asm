; A load that runs into ROM.
;! memory $5EFF 0

.data   block
        .fill   258, 1
.end

.main
        mov     x, $5EFF
        load    x, block, 0, 258            ;! fault write to ROM
@idle:  wait
        jmp     @idle
.end
