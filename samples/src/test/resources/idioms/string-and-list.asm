; Pointers move by stepping, and by following links.

        .include "stage.inc"

name:   .text   "JOBCON", 0
first:  .word   second
second: .word   0

.job    hero, resident
        mov     x, name
@letter:
        test.b  [x+]
        bne     @letter
        mov     y, first
@link:  mov     y, [y]
        test    y
        bne     @link
        mov     [result], 42
        exit
.end
