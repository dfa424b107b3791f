.var    debug_only: byte
.main
.repeat 3, i
.if     i == 0
        .byte   10                      ;rom 0A
.elif   i == 1
        .byte   11                      ;rom 0B
.else
        .byte   12                      ;rom 0C
.end
.end
.if     defined(DEBUG)
        inc     [debug_only]
.end
.repeat 0
        nop
.end
.end
