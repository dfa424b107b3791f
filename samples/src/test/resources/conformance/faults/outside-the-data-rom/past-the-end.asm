; One byte too many.
;! memory $1000 0

.data   block
        .fill   16, 1
.end

.main
        mov     b, 17
        load    $1000, block, 0, b          ;! fault outside the data ROM
@idle:  wait
        jmp     @idle
.end
