; adc. A case is the flags before, the two operands, then the first operand and the flags after.

        .include "cases.inc"

SETS = N|Z|V|C
SOURCE_IS_BYTE = 0

.macro  on_bytes one, other
        adc.b   one, other
.end

.macro  on_words one, other
        adc.w   one, other
.end

.main
        byte_case_from 0, $00, $00, $00, Z
        byte_case_from N|Z|V, $12, $34, $46, 0
        byte_case_from 0, $7F, $01, $80, N|V
        byte_case_from N|Z|V, $7F, $00, $7F, 0
        byte_case_from 0, $FF, $01, $00, Z|C
        byte_case_from N|Z|V, $FF, $00, $FF, N
        byte_case_from 0, $80, $80, $00, Z|V|C
        byte_case_from N|Z|V, $FF, $FF, $FE, N|C
        byte_case_from 0, $80, $FF, $7F, V|C

        byte_case_from C, $00, $00, $01, 0
        byte_case_from ALL_FLAGS, $12, $34, $47, 0
        byte_case_from C, $7F, $01, $81, N|V
        byte_case_from ALL_FLAGS, $7F, $00, $80, N|V
        byte_case_from C, $FF, $01, $01, C
        byte_case_from ALL_FLAGS, $FF, $00, $00, Z|C
        byte_case_from C, $80, $80, $01, V|C
        byte_case_from ALL_FLAGS, $FF, $FF, $FF, N|C
        byte_case_from C, $80, $FF, $80, N|C

        word_case_from 0, $0000, $0000, $0000, Z
        word_case_from N|Z|V, $0012, $0034, $0046, 0
        word_case_from 0, $7FFF, $0001, $8000, N|V
        word_case_from N|Z|V, $7FFF, $0000, $7FFF, 0
        word_case_from 0, $FFFF, $0001, $0000, Z|C
        word_case_from N|Z|V, $FFFF, $0000, $FFFF, N
        word_case_from 0, $8000, $8000, $0000, Z|V|C
        word_case_from N|Z|V, $FFFF, $FFFF, $FFFE, N|C
        word_case_from 0, $8000, $FFFF, $7FFF, V|C
        word_case_from N|Z|V, $00FF, $0001, $0100, 0

        word_case_from C, $0000, $0000, $0001, 0
        word_case_from ALL_FLAGS, $0012, $0034, $0047, 0
        word_case_from C, $7FFF, $0001, $8001, N|V
        word_case_from ALL_FLAGS, $7FFF, $0000, $8000, N|V
        word_case_from C, $FFFF, $0001, $0001, C
        word_case_from ALL_FLAGS, $FFFF, $0000, $0000, Z|C
        word_case_from C, $8000, $8000, $0001, V|C
        word_case_from ALL_FLAGS, $FFFF, $FFFF, $FFFF, N|C
        word_case_from C, $8000, $FFFF, $8000, N|C
        word_case_from ALL_FLAGS, $00FF, $0001, $0101, 0

        pass
.end
