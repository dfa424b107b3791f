; add. A case is the two operands, then the first operand and the flags after.

        .include "cases.inc"

SETS = N|Z|V|C
SOURCE_IS_BYTE = 0

.macro  on_bytes one, other
        add.b   one, other
.end

.macro  on_words one, other
        add.w   one, other
.end

.main
        byte_case $00, $00, $00, Z
        byte_case $12, $34, $46, 0
        byte_case $7F, $01, $80, N|V
        byte_case $7F, $00, $7F, 0
        byte_case $FF, $01, $00, Z|C
        byte_case $FF, $00, $FF, N
        byte_case $80, $80, $00, Z|V|C
        byte_case $FF, $FF, $FE, N|C
        byte_case $80, $FF, $7F, V|C

        word_case $0000, $0000, $0000, Z
        word_case $0012, $0034, $0046, 0
        word_case $7FFF, $0001, $8000, N|V
        word_case $7FFF, $0000, $7FFF, 0
        word_case $FFFF, $0001, $0000, Z|C
        word_case $FFFF, $0000, $FFFF, N
        word_case $8000, $8000, $0000, Z|V|C
        word_case $FFFF, $FFFF, $FFFE, N|C
        word_case $8000, $FFFF, $7FFF, V|C
        word_case $00FF, $0001, $0100, 0

        pass
.end
