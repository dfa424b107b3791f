; CYCLE, LINE, VBLANK and FRAME, on each side of where they change.
;! frames 300

        .include "../check.inc"

.main
        mov     x, [CYCLE]
        expect_word x, 0
        expect_word [LINE], 256
        expect_byte [VBLANK], 1
        expect_word [FRAME], 0

        ; An instruction reads at the cycle at which it starts.
        delay_until 4 * LINE_CYCLES - 1
        mov     x, [LINE]
        expect_word x, 259
        delay_until 6 * LINE_CYCLES
        mov     x, [LINE]
        expect_word x, 262
        delay_until 32 * LINE_CYCLES - 1
        mov     a, [VBLANK]
        expect_byte a, 1
        expect_byte [VBLANK], 0
        expect_word [LINE], 0

        await_line 250
        delay_until FRAME_CYCLES - 1
        mov     x, [FRAME]
        expect_word x, 0
        expect_word [FRAME], 1
        expect_word [LINE], 256
        delay_until FRAME_CYCLES + 32 * LINE_CYCLES
        mov     a, [VBLANK]
        expect_byte a, 0

        ; Cycles past the end of a frame are taken from the next.
        await_line 250
        delay_until 2 * FRAME_CYCLES - 8
        fill    LAYER0, 0, 1000             ; 1,008 cycles
        mov     x, [CYCLE]
        mov     y, [LINE]
        expect_word x, (2 * FRAME_CYCLES + 1000) & $FFFF
        expect_word [FRAME], 2
        expect_word y, 259

        ; FRAME is a word.
@more:  wait
        cmp     [FRAME], 257
        bne     @more
        pass
.end
