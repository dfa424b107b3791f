; The generator steps once for each byte read, and at no other time.

        .include "../check.inc"

.var    bytes: byte[2]

.main
        expect_byte [RANDOM], $92
        expect_byte [RANDOM+1], $3C
        wait
        lea     x, [RANDOM]
        expect_word [RANDOM], $4C1B
        copy    bytes, RANDOM, 2
        expect_word [bytes], $DB48

        ; A word seeds it.
        mov     [RANDOM], $1234
        expect_word [RANDOM], $6174

        ; The low byte sets the whole state, here to $56.
        mov.b   [RANDOM], $56
        expect_byte [RANDOM], $D9

        ; The state is now $9E377A0F, and the high byte keeps only its lowest byte.
        mov.b   [RANDOM+1], $78
        expect_word [RANDOM], $19F
        pass
.end
