; A return to RAM.

.main
        push.w  0
        ret                                 ;! fault outside ROM
@idle:  wait
        jmp     @idle
.end
