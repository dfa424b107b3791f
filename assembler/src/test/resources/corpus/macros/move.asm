.var    small: byte
.var    large: word
.main
        .move   x, x
        .move   x, [small]                      ;rom 10 53 F8 00
        .move   x, signed(b)                    ;rom 11 53 51
        .move   a, lo([large])                  ;rom 02 50 F8 01
        .move   y, address([x+2])               ;rom 12 54 82
        .move   a, 1, b, -1                     ;rom 03 52 59 FF 01
        .move   x, 5, y, [x]                    ;rom 03 54 80 03 53 05
        .move   x, y, y, x                      ;rom 05 53 54
        .move   x, [y], y, [x], d, [sp]         ;rom 03 52 DC 80 07 A0 03 54 80 09 53
        .move   a, [x+], b, [x+]                ;rom 02 50 DE 02 51 DE
        .move   [small], 1, x, [small]          ;rom 10 53 F8 00 02 F8 00 01
        .move   [-sp], b, x, [sp]               ;rom 07 00 10 DC 80 51 03 53 DC 82
.end
