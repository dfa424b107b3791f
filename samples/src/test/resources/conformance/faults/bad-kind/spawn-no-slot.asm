; Slot 80 is outside every class.

.job    actor, sprite
        exit
.end

.main
        mov     a, 80
        spawn   actor, a                    ;! fault bad kind
@idle:  wait
        jmp     @idle
.end
