        .byte   256, 1                  ;error range: 256
        .byte                           ;error argument: needs an argument
        .text   "é"                     ;error value: not ASCII
        .fill   -1                      ;error range: a count of bytes
        .align  0                       ;error range: an alignment
        .incbin "absent.bin"            ;error file: cannot find absent.bin
        .incbin "letters.inc", 100      ;error range: the offset
        .title  5                       ;error argument: expected a string
        .order  kind
        .order  slot                    ;error duplicate: already given
.main
.end
