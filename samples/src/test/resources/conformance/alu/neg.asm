; neg. A case is the operand, an unused 0, then the operand and the flags after.

        .include "cases.inc"

SETS = N|Z|V|C
SOURCE_IS_BYTE = 0

.macro  on_bytes one, other
        neg.b   one
.end

.macro  on_words one, other
        neg.w   one
.end

.main
        byte_case $00, 0, $00, Z
        byte_case $01, 0, $FF, N|C
        byte_case $7F, 0, $81, N|C
        byte_case $80, 0, $80, N|V|C
        byte_case $FF, 0, $01, C
        byte_case $5A, 0, $A6, N|C

        word_case $0000, 0, $0000, Z
        word_case $0001, 0, $FFFF, N|C
        word_case $7FFF, 0, $8001, N|C
        word_case $8000, 0, $8000, N|V|C
        word_case $FFFF, 0, $0001, C
        word_case $005A, 0, $FFA6, N|C
        word_case $00FF, 0, $FF01, N|C
        word_case $0100, 0, $FF00, N|C

        pass
.end
