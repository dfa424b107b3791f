; A VBlank that starts while a handler runs ends the wait under it.

        .include "../check.inc"

.interrupt timer
        mov     [TIMER], 0
        await_frame 1
        reti
.end

.main
        mov     [TIMER], 10
        wait
        expect_word [FRAME], 1
        expect_byte [VBLANK], 1
        pass
.end
