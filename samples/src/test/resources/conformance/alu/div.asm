; div. A case is the two operands, then the first operand and the flags after.

        .include "cases.inc"

SETS = N|Z
SOURCE_IS_BYTE = 0

.macro  on_bytes one, other
        div.b   one, other
.end

.macro  on_words one, other
        div.w   one, other
.end

.main
        byte_case $00, $09, $00, Z
        byte_case $64, $07, $0E, 0
        byte_case $FF, $01, $FF, N
        byte_case $FF, $02, $7F, 0
        byte_case $FE, $FF, $00, Z
        byte_case $FF, $FF, $01, 0
        byte_case $85, $80, $01, 0

        word_case $0000, $0009, $0000, Z
        word_case $0064, $0007, $000E, 0
        word_case $FFFF, $0001, $FFFF, N
        word_case $FFFF, $0002, $7FFF, 0
        word_case $FFFE, $FFFF, $0000, Z
        word_case $FFFF, $FFFF, $0001, 0
        word_case $8005, $8000, $0001, 0
        word_case $1234, $0100, $0012, 0

        pass
.end
