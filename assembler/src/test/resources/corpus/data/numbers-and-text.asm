WORD = "hi"
        .byte   1, -2, 'c'              ;rom 01 FE 63
        .word   $1234, -1, "A"          ;rom 34 12 FF FF 41 00
        .text   "a;\"\n\xFF\u0041", 0   ;rom 61 3B 22 0A FF 41 00
        .text   WORD, sizeof(WORD)      ;rom 68 69 02
        .fill   2, 7                    ;rom 07 07
        .align  8, $EE                  ;rom EE EE EE
        .align  8
        .incbin "letters.inc", 2, 3     ;rom 63 64 65
.main
.end
