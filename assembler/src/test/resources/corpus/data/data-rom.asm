.data   one
        .byte   1                       ;data 01 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
.end
.data   two
        .byte   2                       ;data 02
part:   .word   part                    ;data 01 00
.end
.var    buffer: byte[sizeof(two)]
.main
        load    buffer, two, part, sizeof(buffer) ;rom 0F 00 01 01 03
.end
