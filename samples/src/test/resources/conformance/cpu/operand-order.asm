; Operands are addressed, stepped and read one at a time, from the last to the first.

        .include "../check.inc"

.var    cells: word[4]

bytes:  .byte   7, 8, 9

.macro  start_over
        mov     x, cells
        mov     [cells], $0010
        mov     [cells+2], $0200
        mov     [cells+4], $3000
.end

.proc   landing
        mark    1
        ret
.end

.main
        start_over
        mov.w   [x+], [x+]
        expect_word [cells+2], $0010
        expect_word x, cells + 4

        start_over
        sub.w   [x+], [x+]
        expect_word [cells+2], $01F0

        start_over
        mov.w   [x], [x+]
        expect_word [cells+2], $0010

        start_over
        mov     x, cells + 4
        mov.w   [-x], [x]
        expect_word [cells+2], $3000

        ; A source register is read before the destination steps it.
        start_over
        mov     [x+], x
        expect_word [cells], cells
        mov     [-x], x
        expect_word [cells], cells + 2
        cmp     [x+], x
        expect_flags 0

        ; A destination register is read after the source steps it.
        start_over
        add     x, [x+]
        expect_word x, cells + 2 + $0010
        start_over
        mov     x, [x+]
        expect_word x, $0010

        ; An index is used before it is overwritten.
        mov     b, 2
        movu    d, [bytes+b]
        expect_word d, 9
        mov     b, 3
        shl     b, b
        expect_byte b, 24

        ; xchg writes its first operand last, to places fixed before either write.
        start_over
        xchg    x, [x+]
        expect_word x, $0010
        expect_word [cells], cells + 2
        start_over
        xchg    [x], x
        expect_word x, $0010
        expect_word [cells], cells
        mov     [cells], $0201
        mov     [cells+2], $0403
        xchg.w  [cells], [cells+1]
        expect_word [cells], $0302
        expect_word [cells+2], $0402

        ; Three and four operands.
        mov     x, cells
        mov     [cells], 2
        mov     [cells+2], bytes
        mov     [cells+4], cells + 6
        copy.w  [x+], [x+], [x+]
        expect_word [cells+6], $0807
        expect_word x, cells + 6

        ; push reads before it lowers sp, and pop raises sp before it addresses.
        push    sp
        expect_word [sp], STACK_TOP
        push.w  $1111
        push.w  [sp+2]
        expect_word [sp], STACK_TOP
        push.w  $2222
        pop.w   [sp+2]
        expect_word [sp+2], $2222
        push.w  STACK_TOP
        pop     sp
        expect_word sp, STACK_TOP

        ; A call reads its target before it pushes.
        push.w  landing
        call    [sp]
        expect_trail 1

        ; Reading RANDOM shows the order too: the source gets the earlier byte.
        mov     [RANDOM], 0
        cmp.b   [RANDOM], [RANDOM]
        mov     a, f
        mov     b, $3C
        cmp     b, $92
        mov     b, f
        expect_byte a, b
        pass
.end
