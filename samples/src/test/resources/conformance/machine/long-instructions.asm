; A VBlank that starts during a long instruction is counted after it.

        .include "../check.inc"

.main
        await_line 255
        fill    0, 0, $5C00                 ; a third of a frame
        expect_word [FRAME], 1
        await_line 255

        ; Two cycles a byte, over all the RAM: more than half of one.
        start_clock
        copy    0, 0, $5F00
        expect_cycles 6 + 2 * $5F00
        expect_word [FRAME], 2
        pass
.end
