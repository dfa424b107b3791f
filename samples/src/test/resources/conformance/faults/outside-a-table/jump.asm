; One past the last entry.

.main
        mov     a, 2
        jmp     @places, a                  ;! fault outside a table
@places:
        .table  @idle, @idle
@idle:  wait
        jmp     @idle
.end
