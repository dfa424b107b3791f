; inc. A case is the operand, an unused 0, then the operand and the flags after.

        .include "cases.inc"

SETS = N|Z|V
SOURCE_IS_BYTE = 0

.macro  on_bytes one, other
        inc.b   one
.end

.macro  on_words one, other
        inc.w   one
.end

.main
        byte_case $00, 0, $01, 0
        byte_case $01, 0, $02, 0
        byte_case $7F, 0, $80, N|V
        byte_case $80, 0, $81, N
        byte_case $FF, 0, $00, Z
        byte_case $5A, 0, $5B, 0

        word_case $0000, 0, $0001, 0
        word_case $0001, 0, $0002, 0
        word_case $7FFF, 0, $8000, N|V
        word_case $8000, 0, $8001, N
        word_case $FFFF, 0, $0000, Z
        word_case $005A, 0, $005B, 0
        word_case $00FF, 0, $0100, 0
        word_case $0100, 0, $0101, 0

        pass
.end
