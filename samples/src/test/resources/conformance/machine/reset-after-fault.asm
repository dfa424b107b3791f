; The reset button starts a machine that a fault has stopped.
;! input 3 reset
;! ends 3

        .include "../check.inc"

.main
        cmp     [RESET_CAUSE], CAUSE_BUTTON
        beq     @warm
        div     a, b
        unreachable
@warm:  mov     x, [FRAME]
        expect_word x, 0
        pass
.end
