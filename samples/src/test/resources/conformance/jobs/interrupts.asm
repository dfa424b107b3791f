; Nothing interrupts a turn. The handler runs between turns, on the dispatcher's stack.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.job    slow, resident
@again: mark    1
        mov     x, [FRAME]
        add     x, 2
        await_frame x
        mark    2
        mov     y, $1234
        yield
        jmp     @again
.end

.job    quick, resident
        mark_each_turn 3
.end

.interrupt vblank
        expect_word y, $1234                ; as the last turn left it
        expect_word sp, STACK_TOP - 11
        mov     x, [sp+7]
        expect_byte [x-1], $A0              ; the address after dispatch
        expect_word [sp+9], $C000
        expect_state 0, STATE_ACTIVE
        mark    $F

        ; The pass has begun, so this job is not in it.
        spawn   quick
        reti
.end

.main
        ; Two VBlanks in one turn make one interrupt.
        spawn   slow
        spawn   quick
        dispatch
        expect_poison
        expect_trail $12F3

        ; After the last turn, it is served before the pass ends.
        kill    1
        kill    2
        dispatch
        expect_poison
        expect_trail $12F

        ; Masked, it is not served at all.
        di
        dispatch
        expect_trail $123
        pass
.end
