; mov, movu, movs, lea, xchg, push and pop move what they should and set no flag.

        .include "../check.inc"

.var    one: byte
.var    other: byte
.var    wide: word
.var    wider: word

.main
.repeat 2, set
        mov     f, set * ALL_FLAGS

        ; d is a above b.
        mov     d, $1280
        expect_byte a, $12
        expect_byte b, $80
        mov     a, 0
        expect_word d, $0080
        mov     b, $FF
        expect_word d, $00FF
        mov     x, d
        mov     y, x
        expect_word y, $00FF

        ; A word is stored low byte first, and a byte leaves its neighbour alone.
        mov.w   [one], $3456
        expect_byte [one], $56
        expect_byte [other], $34
        mov     [one], 0
        expect_byte [other], $34
        mov     [one], [other]
        expect_byte [one], $34

        ; Widening.
        mov     b, $80
        movu    x, b
        expect_word x, $0080
        movs    x, b
        expect_word x, $FF80
        movs    [wide], [one]
        expect_word [wide], $0034
        mov     a, $90
        movs    d, a
        expect_word d, $FF90
        movu    d, a
        expect_word d, $00FF
        movs    y, $7F
        expect_word y, $007F
        movu    [wide], -1
        expect_word [wide], $00FF

        ; lea gives the address, wrapping, and reads nothing.
        mov     x, $1000
        mov     d, $0203
        lea     y, [x+5]
        expect_word y, $1005
        lea     y, [x-$1001]
        expect_word y, $FFFF
        lea     y, [x+a]
        expect_word y, $1002
        lea     y, [$4000+d]
        expect_word y, $4203
        lea     [wide], [x+$10+b]
        expect_word [wide], $1013
        lea     y, [sp-2]
        expect_word y, STACK_TOP - 2
        lea     d, [wider]
        expect_word d, wider

        ; xchg.
        mov     d, $0102
        xchg    a, b
        expect_word d, $0201
        mov     x, $AAAA
        xchg    d, x
        expect_word d, $AAAA
        expect_word x, $0201
        mov     [wide], 1
        mov     [wider], $8000
        xchg    [wide], [wider]
        expect_word [wide], $8000
        expect_word [wider], 1
        xchg    [one], b
        expect_byte [one], $AA
        expect_byte b, $34

        ; The stack grows down, and sp points at the last byte pushed.
        push.w  $1234
        expect_word sp, STACK_TOP - 2
        push.b  $56
        expect_word sp, STACK_TOP - 3
        expect_byte [sp], $56
        expect_word [sp+1], $1234
        pop     x
        expect_word x, $3456
        pop     [one]
        expect_byte [one], $12
        expect_word sp, STACK_TOP
        push    [wide]
        pop     [wider]
        expect_word [wider], $8000
        push    b
        pop     a
        expect_byte a, $34

        expect_flags set * ALL_FLAGS
.end
        pass
.end
