; mul. A case is the two operands, then the first operand and the flags after.

        .include "cases.inc"

SETS = N|Z
SOURCE_IS_BYTE = 0

.macro  on_bytes one, other
        mul.b   one, other
.end

.macro  on_words one, other
        mul.w   one, other
.end

.main
        byte_case $00, $09, $00, Z
        byte_case $07, $09, $3F, 0
        byte_case $FF, $FF, $01, 0
        byte_case $80, $02, $00, Z
        byte_case $40, $03, $C0, N
        byte_case $34, $56, $78, 0

        word_case $0000, $0009, $0000, Z
        word_case $0007, $0009, $003F, 0
        word_case $FFFF, $FFFF, $0001, 0
        word_case $8000, $0002, $0000, Z
        word_case $4000, $0003, $C000, N
        word_case $1234, $0056, $1D78, 0

        pass
.end
