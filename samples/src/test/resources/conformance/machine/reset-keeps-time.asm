; A reset does not disturb the clock, and works in the middle of a turn.
;! ends 1

        .include "../check.inc"

.job    resetter, resident
        delay_until FRAME_CYCLES + 1000
        mov     [RESET], 0                  ; 5 cycles
        unreachable
.end

.main
        mov     x, [CYCLE]
        cmp     [RESET_CAUSE], CAUSE_POWER
        bne     @warm
        wait
        spawn   resetter
        dispatch
        unreachable
@warm:  expect_word x, (FRAME_CYCLES + 1005) & $FFFF
        expect_word [FRAME], 0
        expect_byte [VBLANK], 1
        dispatch                            ; no pass is open any more
        pass
.end
