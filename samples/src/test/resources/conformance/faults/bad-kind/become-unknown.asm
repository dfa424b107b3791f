; become of a kind that the cartridge lacks.

.job    culprit, sprite
        mov     a, 7
        become  a                           ;! fault bad kind
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
