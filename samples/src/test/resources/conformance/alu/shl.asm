; shl. A case is the two operands, then the first operand and the flags after.

        .include "cases.inc"

SETS = N|Z|C
SOURCE_IS_BYTE = 1

.macro  on_bytes one, other
        shl.b   one, other
.end

.macro  on_words one, other
        shl.w   one, other
.end

.main
        byte_case $81, 0, $81, N
        byte_case $00, 0, $00, Z
        byte_case $81, 1, $02, C
        byte_case $40, 1, $80, N
        byte_case $96, 3, $B0, N
        byte_case $81, 7, $80, N
        byte_case $81, 8, $00, Z|C
        byte_case $7E, 8, $00, Z
        byte_case $FF, 9, $00, Z
        byte_case $FF, 32, $00, Z
        byte_case $FF, 65, $00, Z
        byte_case $81, 255, $00, Z

        word_case $8001, 0, $8001, N
        word_case $0000, 0, $0000, Z
        word_case $8001, 1, $0002, C
        word_case $4000, 1, $8000, N
        word_case $5A96, 3, $D4B0, N
        word_case $8001, 15, $8000, N
        word_case $8001, 16, $0000, Z|C
        word_case $7FFE, 16, $0000, Z
        word_case $FFFF, 17, $0000, Z
        word_case $FFFF, 32, $0000, Z
        word_case $FFFF, 65, $0000, Z
        word_case $8001, 255, $0000, Z

        pass
.end
