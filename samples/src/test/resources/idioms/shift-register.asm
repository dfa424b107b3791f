; The exit depends on a change that takes several rounds to arrive.

        .include "stage.inc"

.var    queue: byte[3]

.job    hero, resident
@shift: mov     [queue], [queue+1]
        mov     [queue+1], [queue+2]
        mov     [queue+2], 1
        test    [queue]
        beq     @shift
        mov     [result], 42
        exit
.end
