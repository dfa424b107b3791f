; A source with no handler is dropped at no cost.

        .include "../check.inc"

.main
        mov     [TIMER], 1
        start_clock
        fill    LAYER0, 0, 1000
        nop
        expect_cycles 1008 + 1
        wait
        expect_word sp, STACK_TOP
        mov     [TIMER], 0
        wait
        mov     x, [CYCLE]
        expect_word x, (2 * FRAME_CYCLES) & $FFFF
        pass
.end
