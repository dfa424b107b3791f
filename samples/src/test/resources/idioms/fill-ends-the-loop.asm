; A block instruction changes what is tested.

        .include "stage.inc"

.var    row: byte[4]

.job    hero, resident
@shift: copy    row, row + 1, 3
        fill    row + 3, 1, 1
        test    [row]
        beq     @shift
        mov     [result], 42
        exit
.end
