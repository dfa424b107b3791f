; The index is unsigned.

procs:  .table  leaf

.proc   leaf
        ret
.end

.main
        mov     a, $FF
        call    procs, a                    ;! fault outside a table
@idle:  wait
        jmp     @idle
.end
