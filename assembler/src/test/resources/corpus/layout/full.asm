.var    most: byte[8191]
.var    over: word                      ;error full: RAM is full
.var    keep: byte[257], saved          ;error full: saved memory is full
.main
        .fill   40960
        jmp     @end                    ;error full: the program ROM is full
@end:
.end
.data   large
        .fill   65536
        .byte   0                       ;error full: this .data block is full
.end
