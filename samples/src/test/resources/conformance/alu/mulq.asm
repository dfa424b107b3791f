; mulq. A case is the two operands, then the first operand and the flags after.

        .include "cases.inc"

SETS = N|Z
SOURCE_IS_BYTE = 0

.macro  on_words one, other
        mulq    one, other
.end

.main
        word_case $0100, $0100, $0100, 0
        word_case $0180, $0280, $03C0, 0
        word_case $FF00, $0280, $FD80, N
        word_case $FE80, $FE80, $0240, 0
        word_case $0001, $0001, $0000, Z
        word_case $FFFF, $0001, $FFFF, N
        word_case $7FFF, $7FFF, $FF00, N
        word_case $8000, $8000, $0000, Z
        word_case $4000, $0200, $8000, N

        pass
.end
