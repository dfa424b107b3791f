; Entry pushes 11 bytes, masks, and leaves the registers alone. reti loads them all from the stack.

        .include "../check.inc"

.interrupt vblank
        expect_flags MASK|N|C
        expect_word d, $1122
        expect_word x, $3344
        expect_word y, $5566
        expect_word sp, STACK_TOP - 11
        expect_byte [sp], N|C
        expect_word [sp+1], $1122
        expect_word [sp+3], $3344
        expect_word [sp+5], $5566
        expect_word [sp+7], interrupted
        expect_word [sp+9], 0

        ; Only five bits of f exist.
        mov.b   [sp], $E0|Z|V
        mov.w   [sp+1], 1
        mov.w   [sp+3], 2
        mov.w   [sp+5], 3
        mov.w   [sp+7], released
        reti
.end

.main
        mov     d, $1122
        mov     x, $3344
        mov     y, $5566
        mov     f, N|C
interrupted:
        jmp     interrupted
released:
        expect_flags Z|V
        expect_word d, 1
        expect_word x, 2
        expect_word y, 3
        expect_word sp, STACK_TOP
        pass
.end
