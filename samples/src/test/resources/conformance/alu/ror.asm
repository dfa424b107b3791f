; ror. A case is the flags before, the operand, an unused 0, then the operand and the flags after.

        .include "cases.inc"

SETS = N|Z|C
SOURCE_IS_BYTE = 0

.macro  on_bytes one, other
        ror.b   one
.end

.macro  on_words one, other
        ror.w   one
.end

.main
        byte_case_from 0, $00, 0, $00, Z
        byte_case_from N|Z|V, $01, 0, $00, Z|C
        byte_case_from 0, $7F, 0, $3F, C
        byte_case_from N|Z|V, $80, 0, $40, 0
        byte_case_from 0, $FF, 0, $7F, C
        byte_case_from N|Z|V, $5A, 0, $2D, 0

        byte_case_from C, $00, 0, $80, N
        byte_case_from ALL_FLAGS, $01, 0, $80, N|C
        byte_case_from C, $7F, 0, $BF, N|C
        byte_case_from ALL_FLAGS, $80, 0, $C0, N
        byte_case_from C, $FF, 0, $FF, N|C
        byte_case_from ALL_FLAGS, $5A, 0, $AD, N

        word_case_from 0, $0000, 0, $0000, Z
        word_case_from N|Z|V, $0001, 0, $0000, Z|C
        word_case_from 0, $7FFF, 0, $3FFF, C
        word_case_from N|Z|V, $8000, 0, $4000, 0
        word_case_from 0, $FFFF, 0, $7FFF, C
        word_case_from N|Z|V, $005A, 0, $002D, 0
        word_case_from 0, $00FF, 0, $007F, C
        word_case_from N|Z|V, $0100, 0, $0080, 0

        word_case_from C, $0000, 0, $8000, N
        word_case_from ALL_FLAGS, $0001, 0, $8000, N|C
        word_case_from C, $7FFF, 0, $BFFF, N|C
        word_case_from ALL_FLAGS, $8000, 0, $C000, N
        word_case_from C, $FFFF, 0, $FFFF, N|C
        word_case_from ALL_FLAGS, $005A, 0, $802D, N
        word_case_from C, $00FF, 0, $807F, N|C
        word_case_from ALL_FLAGS, $0100, 0, $8080, N

        pass
.end
