; An unknown kind is a fault even for a free slot.

.main
        mov     a, 7
        become  a, 16                       ;! fault bad kind
@idle:  wait
        jmp     @idle
.end
