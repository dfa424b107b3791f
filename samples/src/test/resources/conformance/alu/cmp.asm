; cmp. A case is the two operands, then the first operand and the flags after.

        .include "cases.inc"

SETS = N|Z|V|C
SOURCE_IS_BYTE = 0

.macro  on_bytes one, other
        cmp.b   one, other
.end

.macro  on_words one, other
        cmp.w   one, other
.end

.main
        byte_case $00, $00, $00, Z
        byte_case $34, $12, $34, 0
        byte_case $00, $01, $00, N|C
        byte_case $80, $01, $80, V
        byte_case $80, $00, $80, N
        byte_case $7F, $FF, $7F, N|V|C
        byte_case $FF, $FF, $FF, Z
        byte_case $01, $00, $01, 0
        byte_case $00, $80, $00, N|V|C

        word_case $0000, $0000, $0000, Z
        word_case $0034, $0012, $0034, 0
        word_case $0000, $0001, $0000, N|C
        word_case $8000, $0001, $8000, V
        word_case $8000, $0000, $8000, N
        word_case $7FFF, $FFFF, $7FFF, N|V|C
        word_case $FFFF, $FFFF, $FFFF, Z
        word_case $0001, $0000, $0001, 0
        word_case $0000, $8000, $0000, N|V|C
        word_case $0100, $0001, $0100, 0

        pass
.end
