; A stack can be used up to both of its ends.

        .include "../check.inc"

.main
        mov     b, 128
@push:  push    x
        dec     b
        bne     @push
        expect_word sp, SYSTEM_STACK
        mov     b, 128
@pop:   pop     x
        dec     b
        bne     @pop
        expect_word sp, STACK_TOP

        ; Outside the system stack, anything from $0000 to $5EFF will do.
        mov     sp, 2
        push.w  $1234
        expect_word sp, 0
        pop     x
        expect_word x, $1234
        mov     sp, $5F00
        push.b  7
        expect_byte [$5EFF], 7
        pop     a
        expect_word sp, $5F00

        ; sp is an operand like any other.
        mov     sp, $1000
        sub     sp, 6
        expect_word sp, $0FFA
        lea     sp, [sp+2]
        mov     x, $1800
        xchg    sp, x
        expect_word x, $0FFC
        expect_word sp, $1800
        pass
.end
