; reti reads what the CPU was doing from the frame's last word, whoever pushed it.

        .include "../check.inc"

.macro  return_with doing
        push.w  doing
        push.w  @next
        push    y
        push    x
        push    d
        push.b  MASK
        reti
        unreachable
@next:  expect_flags MASK
        expect_word sp, STACK_TOP
.end

.main
        ; Running code: only the top two bits choose.
        return_with 0
        return_with $3FFF

        ; A wait whose count has changed is over, and one whose count has not goes on.
        return_with $8000 + 5
        return_with $4000 + 5
        expect_word [FRAME], 0
        return_with $8000
        expect_word [FRAME], 1
        mov     [TIMER], 300
        return_with $4000
        expect_word [FRAME], 2

        ; No pass is open, so none goes on.
        return_with $C000
        expect_word [FRAME], 2
        pass
.end
