; sbc. A case is the flags before, the two operands, then the first operand and the flags after.

        .include "cases.inc"

SETS = N|Z|V|C
SOURCE_IS_BYTE = 0

.macro  on_bytes one, other
        sbc.b   one, other
.end

.macro  on_words one, other
        sbc.w   one, other
.end

.main
        byte_case_from 0, $00, $00, $00, Z
        byte_case_from N|Z|V, $34, $12, $22, 0
        byte_case_from 0, $00, $01, $FF, N|C
        byte_case_from N|Z|V, $80, $01, $7F, V
        byte_case_from 0, $80, $00, $80, N
        byte_case_from N|Z|V, $7F, $FF, $80, N|V|C
        byte_case_from 0, $FF, $FF, $00, Z
        byte_case_from N|Z|V, $01, $00, $01, 0
        byte_case_from 0, $00, $80, $80, N|V|C

        byte_case_from C, $00, $00, $FF, N|C
        byte_case_from ALL_FLAGS, $34, $12, $21, 0
        byte_case_from C, $00, $01, $FE, N|C
        byte_case_from ALL_FLAGS, $80, $01, $7E, V
        byte_case_from C, $80, $00, $7F, V
        byte_case_from ALL_FLAGS, $7F, $FF, $7F, C
        byte_case_from C, $FF, $FF, $FF, N|C
        byte_case_from ALL_FLAGS, $01, $00, $00, Z
        byte_case_from C, $00, $80, $7F, C

        word_case_from 0, $0000, $0000, $0000, Z
        word_case_from N|Z|V, $0034, $0012, $0022, 0
        word_case_from 0, $0000, $0001, $FFFF, N|C
        word_case_from N|Z|V, $8000, $0001, $7FFF, V
        word_case_from 0, $8000, $0000, $8000, N
        word_case_from N|Z|V, $7FFF, $FFFF, $8000, N|V|C
        word_case_from 0, $FFFF, $FFFF, $0000, Z
        word_case_from N|Z|V, $0001, $0000, $0001, 0
        word_case_from 0, $0000, $8000, $8000, N|V|C
        word_case_from N|Z|V, $0100, $0001, $00FF, 0

        word_case_from C, $0000, $0000, $FFFF, N|C
        word_case_from ALL_FLAGS, $0034, $0012, $0021, 0
        word_case_from C, $0000, $0001, $FFFE, N|C
        word_case_from ALL_FLAGS, $8000, $0001, $7FFE, V
        word_case_from C, $8000, $0000, $7FFF, V
        word_case_from ALL_FLAGS, $7FFF, $FFFF, $7FFF, C
        word_case_from C, $FFFF, $FFFF, $FFFF, N|C
        word_case_from ALL_FLAGS, $0001, $0000, $0000, Z
        word_case_from C, $0000, $8000, $7FFF, C
        word_case_from ALL_FLAGS, $0100, $0001, $00FE, 0

        pass
.end
