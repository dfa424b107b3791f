; Every instruction and operand mode that needs no job and no interrupt.

        .include "../expect.asm"

.var    buffer: byte[8]
.var    stack:  byte[256]

ramp:
.repeat 256, i
        .byte   i
.end

.data   far_bytes
        .byte   10, 11, 12, 13
.end

; Each of these starts with C set and the other flags clear.
.macro  bytes operation, left, right, result, flags
        mov     f, C
        mov     a, left
        operation a, right
        expect_byte a, result
        expect_flags flags
.end

.macro  words operation, left, right, result, flags
        mov     f, C
        mov     x, left
        operation x, right
        expect  x, result
        expect_flags flags
.end

.macro  one_byte operation, value, result, flags
        mov     f, C
        mov     b, value
        operation b
        expect_byte b, result
        expect_flags flags
.end

.macro  one_word operation, value, result, flags
        mov     f, C
        mov     y, value
        operation y
        expect  y, result
        expect_flags flags
.end

.macro  branch_over branch, gap, flags, taken
        mov     a, 1
        mov     f, flags
        branch  @on
        mov     a, 0
        jmp     @on
        .fill   gap
@on:    expect_byte a, taken
.end

.macro  branches branch, taken_with, passed_with
        branch_over branch, 1, taken_with, 1
        branch_over branch, 1, passed_with, 0
        branch_over branch, 128, taken_with, 1
        branch_over branch, 128, passed_with, 0
.end

.macro  expect_pair offset, wanted
        mov     x, buffer + offset
        expect  [x], wanted
.end

.macro  through pointer
        mov     pointer, ramp + 100
        mov     d, $0203
        expect_byte [pointer+31], 131
        expect_byte [pointer-100], 0
        expect_byte [pointer+150], 250
        expect_byte [pointer+], 100
        expect  [-pointer], 100 * 256 + 99
        expect_byte [pointer+a], 101
        expect_byte [pointer+b], 102
        expect_byte [pointer+7+a], 108
        expect_byte [pointer+7+b], 109
        mov     a, 0
        expect_byte [pointer+d], 102
        expect_byte [pointer+7+d], 109
.end

.proc   add_one
        inc     a
        ret
.end

.proc   add_ten
        add     a, 10
        ret
.end

adders: .table  add_one, add_ten

.proc   jump_by_table
        jmp     adders, b
.end

.proc   jump_by_register
        jmp     x
        .targets adders
.end

.main
.allow  stack
        topic   "byte arithmetic"
        bytes   add, $7F, 1, $80, N | V
        bytes   adc, $FF, 0, 0, Z | C
        bytes   sub, 1, 2, $FF, N | C
        bytes   sbc, $80, 0, $7F, V
        bytes   cmp, 5, 5, 5, Z
        bytes   mul, 20, 13, 4, C
        bytes   div, 200, 7, 28, C
        bytes   mod, 200, 7, 4, C
        one_byte neg, 1, $FF, N | C
        one_byte inc, $7F, $80, N | V | C
        one_byte dec, 1, 0, Z | C

        topic   "word arithmetic"
        words   add, $8000, $8000, 0, Z | V | C
        words   adc, $00FF, 0, $0100, 0
        words   sub, $8000, 1, $7FFF, V
        words   sbc, 0, 0, $FFFF, N | C
        words   cmp, 1, 2, 1, N | C
        words   mul, 300, 300, 90_000 - 65_536, C
        words   div, 50_000, 300, 166, C
        words   mod, 50_000, 300, 200, C
        words   mulq, -1.5, 2.5, -3.75, N | C
        one_word neg, 0, 0, Z
        one_word inc, $FFFF, 0, Z | C
        one_word dec, $8000, $7FFF, V | C

        topic   "logic"
        bytes   and, $F0, $3C, $30, C
        bytes   or, $F0, $3C, $FC, N | C
        bytes   xor, $F0, $3C, $CC, N | C
        bytes   test, $F0, $0F, $F0, Z | C
        one_byte not, $0F, $F0, N | C
        one_byte test, $80, $80, N | C
        words   and, $FF00, $0FF0, $0F00, C
        words   or, $FF00, $0FF0, $FFF0, N | C
        words   xor, $1234, $1234, 0, Z | C
        words   test, $8001, $8000, $8001, N | C
        one_word not, $FFFF, 0, Z | C
        one_word test, $0080, $0080, C

        topic   "shifts"
        bytes   shl, $81, 1, $02, C
        bytes   shr, $81, 2, $20, 0
        bytes   sar, $81, 1, $C0, N | C
        one_byte rol, $40, $81, N
        one_byte ror, $01, $80, N | C
        words   shl, $1234, 0, $1234, 0
        words   shr, $8000, 16, 0, Z | C
        words   sar, $8000, 20, $FFFF, N | C
        one_word rol, $8000, $0001, C
        one_word ror, $0002, $8001, N

        topic   "branches"
        branches beq, Z, 0
        branches bne, 0, Z
        branches bcs, C, 0
        branches blo, C, 0
        branches bcc, 0, C
        branches bhs, 0, C
        branches bhi, 0, Z
        branches bls, C, 0
        topic   "signed branches"
        branches blt, V, N | V
        branches bge, N | V, N
        branches bgt, N | V, Z
        branches ble, Z, 0
        branches bmi, N, 0
        branches bpl, 0, N
        branches bvs, V, 0
        branches bvc, 0, V

        topic   "flow"
        mov     d, 1
        call    add_one
        call    adders, b
        call    jump_by_table
        mov     x, add_one
        call    jump_by_register
        call    x
        .targets adders
        expect_byte a, 1 + 10 + 10 + 1 + 1
        mov     f, 0
        nop
        brk
        sec
        expect_flags C
        clc
        expect_flags 0

        topic   "moves"
        mov     d, $1280
        xchg    a, b
        movs    x, a
        movu    y, a
        xchg    x, y
        expect  d, $8012
        expect  x, $0080
        expect  y, -128
        push    d
        push    b
        expect  sp, $5CFD
        expect_byte [sp+2], $80
        pop     x
        pop     b
        expect  x, $1212
        expect_byte b, $80
        lea     x, [x+b]
        expect  x, $1292

        topic   "blocks"
        mov     y, 8
        fill    buffer, 7, y
        mov     b, 1
        fill    buffer, 1, b
        expect_pair 0, $0701
        mov     y, 2
        copy    buffer + 2, ramp + 40, y
        mov     a, 2
        copy    buffer + 4, buffer + 3, a
        expect_pair 2, 41 * 256 + 40
        expect_pair 4, 41 * 256 + 41
        load    buffer, far_bytes, 1, y
        load    buffer + 1, far_bytes, 3, b
        expect_pair 0, 13 * 256 + 11

        topic   "through x"
        through x
        topic   "through y"
        through y

        topic   "other modes"
        mov     d, $0203
        expect  -16, $FFF0
        expect_byte [ramp+9], 9
        expect_byte [ramp+a], 2
        expect_byte [ramp+b], 3
        expect_byte [ramp-$200+d], 3
        mov     sp, stack + 32
        mov     [stack+232], 66
        expect_byte [sp+200], 66

        topic   "cycles"
        mov     x, [CYCLE]              ; 6
        mov     a, 5                    ; 3
        mul     a, 3                    ; 11
        push    x                       ; 4
        pop     x                       ; 4
        call    add_one                 ; 5, 2 and 3
        add     [buffer], 1             ; 6
        mov     y, [CYCLE]
        sub     y, x
        expect  y, 44
        jmp     finish
.end
