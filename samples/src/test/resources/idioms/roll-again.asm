; A loop ends when RANDOM says so, also from inside a proc.

        .include "stage.inc"

.proc   roll
        mov     a, [RANDOM]
        and     a, 7
        ret
.end

.job    hero, resident
@first: test.b  [RANDOM], 3
        bne     @first
@second:
        call    roll
        cmp     a, 6
        bhs     @second
        mov     [result], 42
        exit
.end
