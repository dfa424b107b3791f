; Every address below the I/O page is RAM of its own, and unused ROM reads as 0.
;! frames 30

        .include "../check.inc"

.main
        ; The checks' variables lie below 256.
        mov     x, 256
@write: mov     [x+], x
        cmp     x, $5F00
        bne     @write
        mov     x, 256
@read:  cmp     [x], x
        bne     @wrong
        add     x, 2
        cmp     x, $5F00
        bne     @read

        ; A word may lie at an odd address.
        expect_word [$1235], $3612
        expect_word [$FFFE], 0
        pass
@wrong: unreachable
.end
