.macro  go target
@skip:  jmp     target
        jmp     @skip
        jmp     @around
.end
.main
@around: nop                            ;rom 90
@skip:  nop                             ;rom 90
        go      @skip                   ;rom 80 FD 80 FC 80 F8
.repeat 2, i
@skip:  .byte   i, lo(@skip)            ;rom 00 08 01 0A
.end
.end
