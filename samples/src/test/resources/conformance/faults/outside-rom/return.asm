; A return to RAM.
;! register sp $5CFE

.main
        push.w  0
        ret                                 ;! fault outside ROM
@idle:  wait
        jmp     @idle
.end
