; Every operand mode outside jobs, read and written at both sizes, at the ends of its range.

        .include "../check.inc"

BASE = $1000

; Checks that an operand is the memory at an address.
.macro  expect_place operand, address
        mov.w   [address], $1234
        expect_byte operand, $34
        expect_word operand, $1234
        mov.b   operand, $56
        expect_word [address], $1256
        add.w   operand, $01B0
        expect_word [address], $1406
        mov.w   [address], 0
.end

.main
        ; Values held in the mode byte. d counts along, so that no value is checked against itself.
        mov     d, -16
.repeat 80, n
        mov     x, n - 16
        cmp     x, d
        expect_flags Z
        inc     d
.end
        mov     a, -16
        expect_byte a, $F0

        ; A one-byte value is unsigned in a word.
        mov     x, 255
        inc     x
        expect_word x, $0100
        mov     x, -17
        add     x, 17
        expect_word x, 0

        ; Absolute addresses, reached through x so that no mode is checked against itself.
        mov     x, $0100
        expect_place [x], $0100
        mov     x, $07FE
        expect_place [x], $07FE
        mov     x, $0800
        expect_place [x], $0800
        mov     x, BACKDROP
        expect_place [x], BACKDROP

        ; Offsets held in the mode byte.
        mov     x, BASE
        mov     y, BASE + $100
.repeat 32, n
        mov.b   [x+n], n + 1
        mov.b   [y+n], n + 33
        expect_byte [BASE+n], n + 1
        expect_byte [BASE+$100+n], n + 33
.end
        expect_place [x+31], BASE + 31
        expect_place [y+31], BASE + $100 + 31

        ; Offsets of a signed byte, and of a word.
        expect_place [x+32], BASE + 32
        expect_place [x+127], BASE + 127
        expect_place [x-128], BASE - 128
        expect_place [x+128], BASE + 128
        expect_place [x-129], BASE - 129
        expect_place [y-1], BASE + $FF
        expect_place [y+127], BASE + $100 + 127
        expect_place [y+$1000], BASE + $1100
        mov     sp, BASE
        expect_place [sp], BASE
        expect_place [sp-128], BASE - 128
        expect_place [sp+300], BASE + 300

        ; An index is unsigned, and counts bytes.
        mov     d, $8190
        mov     x, BASE
        mov     y, BASE + $100
        expect_place [x+a], BASE + $81
        expect_place [x+b], BASE + $90
        expect_place [y+a], BASE + $181
        expect_place [y+b], BASE + $190
        expect_place [x+5+a], BASE + $86
        expect_place [x+5+b], BASE + $95
        expect_place [y+$200+a], BASE + $381
        expect_place [y+$200+b], BASE + $390
        expect_place [BASE+a], BASE + $81
        expect_place [BASE+b], BASE + $90

        ; Addresses wrap.
        mov     x, $9000
        mov     y, $9100
        expect_place [x+d], $1190
        expect_place [y+d], $1290
        expect_place [x+3+d], $1193
        expect_place [y+3+d], $1293
        expect_place [$9000+d], $1190
        expect_place [x+$8000], $1000
        mov.b   [0], $77
        expect_word [$FFFF], $7700
        mov     x, $FFFF
        expect_byte [x+1], $77
        expect_word [x], $7700

        ; Stepping, by the operand's size.
        mov     x, BASE
        mov.b   [x+], 1
        mov.w   [x+], $0302
        expect_word x, BASE + 3
        expect_word [BASE+1], $0302
        expect_byte [-x], 3
        expect_word [-x], $0201
        expect_word x, BASE
        mov     y, BASE + 3
        mov.b   [-y], 6
        mov.w   [-y], $0504
        expect_word y, BASE
        expect_byte [y+], 4
        expect_word [y+], $0605
        expect_word y, BASE + 3

        ; An operand that is read and written steps once.
        inc.w   [x+]
        expect_word x, BASE + 2
        expect_word [BASE], $0505
        dec.b   [-y]
        expect_word y, BASE + 2
        expect_byte [BASE+2], 5

        ; Each operand steps by its own size.
        mov     x, BASE
        mov     y, BASE + 8
        movu    [y+], [x+]
        expect_word x, BASE + 1
        expect_word y, BASE + 10
        shl.w   [-y], [-x]
        expect_word x, BASE
        expect_word y, BASE + 8
        expect_word [BASE+8], 5 << 5

        ; Steps wrap.
        mov     x, 0
        mov     a, [-x]
        expect_word x, $FFFF
        mov     d, [x+]
        expect_word x, 1
        pass
.end
