; Entry takes 11 cycles and reti 12. An instruction is finished first, however long it takes.

        .include "../check.inc"

.var    entered: word

.interrupt vblank
        mov     [entered], [CYCLE]          ; 9 cycles
        reti
.end

.main
        wait
        mov     x, [CYCLE]
        expect_word [entered], (FRAME_CYCLES + 11) & $FFFF
        expect_word x, (FRAME_CYCLES + 11 + 9 + 12) & $FFFF

        await_line 250
        delay_until 2 * FRAME_CYCLES - 10
        fill    LAYER0, 0, 54               ; 60 cycles
        expect_word [entered], (2 * FRAME_CYCLES + 50 + 11) & $FFFF

        ; An instruction that would start just as VBlank does comes after the handler.
        await_line 250
        delay_until 3 * FRAME_CYCLES
        mov     x, [entered]
        expect_word x, (3 * FRAME_CYCLES + 11) & $FFFF
        pass
.end
