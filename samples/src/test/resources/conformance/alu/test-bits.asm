; test with a mask. A case is the two operands, then the first operand and the flags after.

        .include "cases.inc"

SETS = N|Z
SOURCE_IS_BYTE = 0

.macro  on_bytes one, other
        test.b  one, other
.end

.macro  on_words one, other
        test.w  one, other
.end

.main
        byte_case $00, $00, $00, Z
        byte_case $CC, $AA, $CC, N
        byte_case $0F, $F0, $0F, Z
        byte_case $FF, $FF, $FF, N
        byte_case $35, $1C, $35, 0

        word_case $0000, $0000, $0000, Z
        word_case $CCCC, $AAAA, $CCCC, N
        word_case $0F0F, $F0F0, $0F0F, Z
        word_case $FFFF, $FFFF, $FFFF, N
        word_case $0035, $001C, $0035, 0
        word_case $0180, $0100, $0180, 0
        word_case $0080, $0080, $0080, 0

        pass
.end
