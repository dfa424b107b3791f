; A call into RAM.
;! register sp $5D00
;! memory $5CFE 0 0

.main
        mov     x, $1000
        call    x                           ;! fault outside ROM
@idle:  wait
        jmp     @idle
.end
