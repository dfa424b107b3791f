; spawn of a kind that the cartridge lacks.

.main
        mov     a, 7
        spawn   a                           ;! fault bad kind
@idle:  wait
        jmp     @idle
.end
