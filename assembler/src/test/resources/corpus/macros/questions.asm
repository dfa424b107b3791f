.struct pair
.var    one: word
.var    two: word
.end
.var    small: byte
.var    pairs: pair[2]
GREETING = "hi"

.macro  form v
        .byte   is_constant(v) | is_register(v) << 1 | is_memory(v) << 2 | is_string(v) << 3, operand_size(v)
.end
.macro  uses v
        .byte   reads(v, a), reads(v, d), reads(v, x, y), steps(v), steps(v, y)
.end
.macro  made
        .word   1, 2
.end

        form    -1                      ;rom 01 00
        form    later                   ;rom 01 00
        form    b                       ;rom 02 01
        form    sp                      ;rom 02 02
        form    [x+2]                   ;rom 04 00
        form    [small]                 ;rom 04 01
        form    [pairs+b]               ;rom 04 04
        form    [y+pair.two]            ;rom 04 02
        form    [FRAME]                 ;rom 04 02
        form    GREETING                ;rom 08 00
        uses    d                       ;rom 01 01 00 00 00
        uses    [y+b]                   ;rom 00 01 01 00 00
        uses    [x+]                    ;rom 00 00 01 01 00
        uses    [-y]                    ;rom 00 00 01 01 01
        .byte   is_register(x, x, y), is_register(d, b)                 ;rom 01 00
        .byte   has_type([pairs], pair), has_type([pairs.one], pair)    ;rom 01 00
        .byte   has_type([small], byte), has_type([x], byte)            ;rom 01 00
        .byte   has_type([later], made), has_type([plain], made)        ;rom 01 00
        .byte   in_data_rom(far + 1), in_data_rom(later), data_block(far)       ;rom 01 00 01
later:  made                            ;rom 01 00 02 00
plain:  .word   3                       ;rom 03 00

.data   first
        .byte   7                       ;data 07 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
.end
.data   second
far:    .byte   8                       ;data 08
.end

.main
        nop                             ;rom 90
.end
