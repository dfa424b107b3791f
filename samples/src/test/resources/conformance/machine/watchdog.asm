; The watchdog is off until written. Then the eighth VBlank after the last write resets the machine.
;! frames 50
;! ends 39

        .include "../check.inc"

LAST_FRAME = SAVED

.main
        mov     x, [CYCLE]
        cmp     [RESET_CAUSE], CAUSE_POWER
        bne     @warm
.repeat 10
        wait
.end
.repeat 3
        mov     [WATCHDOG], $FF
.repeat 7
        wait
.end
.end
        mov     [WATCHDOG], 0               ; in frame 31
@idle:  wait
        mov.w   [LAST_FRAME], [FRAME]
        jmp     @idle
@warm:  expect_byte [RESET_CAUSE], CAUSE_WATCHDOG
        expect_word [LAST_FRAME], 38
        expect_word x, (39 * FRAME_CYCLES) & $FFFF
        expect_word [FRAME], 0
        pass
.end
