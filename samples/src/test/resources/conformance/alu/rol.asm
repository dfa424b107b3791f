; rol. A case is the flags before, the operand, an unused 0, then the operand and the flags after.

        .include "cases.inc"

SETS = N|Z|C
SOURCE_IS_BYTE = 0

.macro  on_bytes one, other
        rol.b   one
.end

.macro  on_words one, other
        rol.w   one
.end

.main
        byte_case_from 0, $00, 0, $00, Z
        byte_case_from N|Z|V, $01, 0, $02, 0
        byte_case_from 0, $7F, 0, $FE, N
        byte_case_from N|Z|V, $80, 0, $00, Z|C
        byte_case_from 0, $FF, 0, $FE, N|C
        byte_case_from N|Z|V, $5A, 0, $B4, N

        byte_case_from C, $00, 0, $01, 0
        byte_case_from ALL_FLAGS, $01, 0, $03, 0
        byte_case_from C, $7F, 0, $FF, N
        byte_case_from ALL_FLAGS, $80, 0, $01, C
        byte_case_from C, $FF, 0, $FF, N|C
        byte_case_from ALL_FLAGS, $5A, 0, $B5, N

        word_case_from 0, $0000, 0, $0000, Z
        word_case_from N|Z|V, $0001, 0, $0002, 0
        word_case_from 0, $7FFF, 0, $FFFE, N
        word_case_from N|Z|V, $8000, 0, $0000, Z|C
        word_case_from 0, $FFFF, 0, $FFFE, N|C
        word_case_from N|Z|V, $005A, 0, $00B4, 0
        word_case_from 0, $00FF, 0, $01FE, 0
        word_case_from N|Z|V, $0100, 0, $0200, 0

        word_case_from C, $0000, 0, $0001, 0
        word_case_from ALL_FLAGS, $0001, 0, $0003, 0
        word_case_from C, $7FFF, 0, $FFFF, N
        word_case_from ALL_FLAGS, $8000, 0, $0001, C
        word_case_from C, $FFFF, 0, $FFFF, N|C
        word_case_from ALL_FLAGS, $005A, 0, $00B5, 0
        word_case_from C, $00FF, 0, $01FF, 0
        word_case_from ALL_FLAGS, $0100, 0, $0201, 0

        pass
.end
