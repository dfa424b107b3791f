; An .if in a macro waits for names that are defined further down.
.macro  clear place
.if     operand_size(place) == 1
        mov     a, 0
.else
@again: mov     x, 0
        jmp     @again
.end
.end
.macro  put value
.if     is_known(value) && value == 0
        nop
.else
        .text   "!"
.end
.end

.main
        clear   [narrow]                ;rom 02 50 00
        sec                             ;rom 92
        clear   [wide]                  ;rom 03 53 00 80 FB
        put     NOTHING                 ;rom 90
        .charmap "!", 7
        put     @end                    ;rom 07
        .charmap
@end:   clc                             ;rom 93
.end

NOTHING = 0
.var    narrow: byte
.var    wide: word
