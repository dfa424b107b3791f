; mod. A case is the two operands, then the first operand and the flags after.

        .include "cases.inc"

SETS = N|Z
SOURCE_IS_BYTE = 0

.macro  on_bytes one, other
        mod.b   one, other
.end

.macro  on_words one, other
        mod.w   one, other
.end

.main
        byte_case $00, $09, $00, Z
        byte_case $64, $07, $02, 0
        byte_case $FF, $01, $00, Z
        byte_case $FF, $02, $01, 0
        byte_case $FE, $FF, $FE, N
        byte_case $FF, $FF, $00, Z
        byte_case $85, $80, $05, 0

        word_case $0000, $0009, $0000, Z
        word_case $0064, $0007, $0002, 0
        word_case $FFFF, $0001, $0000, Z
        word_case $FFFF, $0002, $0001, 0
        word_case $FFFE, $FFFF, $FFFE, N
        word_case $FFFF, $FFFF, $0000, Z
        word_case $8005, $8000, $0005, 0
        word_case $1234, $0100, $0034, 0

        pass
.end
