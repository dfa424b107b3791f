; test. A case is the operand, an unused 0, then the operand and the flags after.

        .include "cases.inc"

SETS = N|Z
SOURCE_IS_BYTE = 0

.macro  on_bytes one, other
        test.b  one
.end

.macro  on_words one, other
        test.w  one
.end

.main
        byte_case $00, 0, $00, Z
        byte_case $01, 0, $01, 0
        byte_case $7F, 0, $7F, 0
        byte_case $80, 0, $80, N
        byte_case $FF, 0, $FF, N
        byte_case $5A, 0, $5A, 0

        word_case $0000, 0, $0000, Z
        word_case $0001, 0, $0001, 0
        word_case $7FFF, 0, $7FFF, 0
        word_case $8000, 0, $8000, N
        word_case $FFFF, 0, $FFFF, N
        word_case $005A, 0, $005A, 0
        word_case $00FF, 0, $00FF, 0
        word_case $0100, 0, $0100, 0

        pass
.end
