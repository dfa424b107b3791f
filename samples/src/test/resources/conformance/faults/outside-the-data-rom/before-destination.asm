; load checks the data ROM first.

.main
        mov     x, $8000
        load    x, y, 0, 1                  ;! fault outside the data ROM
@idle:  wait
        jmp     @idle
.end
