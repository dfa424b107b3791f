; A resident in a sprite slot.

.job    worker, resident
        exit
.end

.main
        mov     a, 16
        spawn   worker, a                   ;! fault bad kind
@idle:  wait
        jmp     @idle
.end
