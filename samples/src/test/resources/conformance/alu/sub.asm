; sub. A case is the two operands, then the first operand and the flags after.

        .include "cases.inc"

SETS = N|Z|V|C
SOURCE_IS_BYTE = 0

.macro  on_bytes one, other
        sub.b   one, other
.end

.macro  on_words one, other
        sub.w   one, other
.end

.main
        byte_case $00, $00, $00, Z
        byte_case $34, $12, $22, 0
        byte_case $00, $01, $FF, N|C
        byte_case $80, $01, $7F, V
        byte_case $80, $00, $80, N
        byte_case $7F, $FF, $80, N|V|C
        byte_case $FF, $FF, $00, Z
        byte_case $01, $00, $01, 0
        byte_case $00, $80, $80, N|V|C

        word_case $0000, $0000, $0000, Z
        word_case $0034, $0012, $0022, 0
        word_case $0000, $0001, $FFFF, N|C
        word_case $8000, $0001, $7FFF, V
        word_case $8000, $0000, $8000, N
        word_case $7FFF, $FFFF, $8000, N|V|C
        word_case $FFFF, $FFFF, $0000, Z
        word_case $0001, $0000, $0001, 0
        word_case $0000, $8000, $8000, N|V|C
        word_case $0100, $0001, $00FF, 0

        pass
.end
