; xor. A case is the two operands, then the first operand and the flags after.

        .include "cases.inc"

SETS = N|Z
SOURCE_IS_BYTE = 0

.macro  on_bytes one, other
        xor.b   one, other
.end

.macro  on_words one, other
        xor.w   one, other
.end

.main
        byte_case $00, $00, $00, Z
        byte_case $CC, $AA, $66, 0
        byte_case $0F, $F0, $FF, N
        byte_case $FF, $FF, $00, Z
        byte_case $35, $1C, $29, 0

        word_case $0000, $0000, $0000, Z
        word_case $CCCC, $AAAA, $6666, 0
        word_case $0F0F, $F0F0, $FFFF, N
        word_case $FFFF, $FFFF, $0000, Z
        word_case $0035, $001C, $0029, 0
        word_case $0180, $0100, $0080, 0
        word_case $0080, $0080, $0000, Z

        pass
.end
