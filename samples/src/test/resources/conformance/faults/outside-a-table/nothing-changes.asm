; The guilty instruction steps no register and pushes nothing.
;! register x $1000
;! register sp $5D00
;! memory $5CFE 0 0

procs:  .table  leaf

.proc   leaf
        ret
.end

.main
        mov     x, $1000
        mov.b   [x], 1
        call    procs, [x+]                 ;! fault outside a table
@idle:  wait
        jmp     @idle
.end
