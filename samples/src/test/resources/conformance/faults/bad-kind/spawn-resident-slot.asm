; A sprite job in a resident's slot.

.job    actor, sprite
        exit
.end

.main
        mov     a, 15
        spawn   actor, a                    ;! fault bad kind
@idle:  wait
        jmp     @idle
.end
