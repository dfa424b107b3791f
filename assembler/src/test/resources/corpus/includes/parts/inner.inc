        .byte   2
