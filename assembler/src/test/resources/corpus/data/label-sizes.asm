first:  .byte   1, 2                    ;rom 01 02
@inner: .byte   3                       ;rom 03
second:
        .word   4                       ;rom 04 00
.main
        .byte   sizeof(first), sizeof(@inner), sizeof(second), second.count ;rom 03 01 02 01
        cmp     [second], 0             ;rom 29 5D 03 60 00
.end
