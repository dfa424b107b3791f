; Which bytes of the I/O page keep what is written to them.

        .include "../check.inc"

.macro  expect_keeps address, count
.repeat count, n
        mov.b   [address+n], $FF
        expect_byte [address+n], $FF
        mov.b   [address+n], (address + n) & $FF
.end
.repeat count, n
        expect_byte [address+n], (address + n) & $FF
.end
.end

.macro  expect_ignores address, count, value
        fill    address, $A5, count
        expect_filled address, count, value
.end

.main
        expect_keeps IRQ_ENABLE, 1
        expect_keeps TIMER, 2
        expect_keeps JOB_PAUSE, 1
        expect_keeps JOB_SELECT, 1
        expect_keeps KIND_SELECT, 1
        expect_keeps BACKDROP, 2
        expect_keeps LAYER0_X, 9
        expect_keeps LAYER1_X, 9
.repeat 8, voice
        expect_keeps VOICE_PITCH + voice * VOICE_SIZE, 6
        expect_ignores VOICE_PITCH + voice * VOICE_SIZE + 6, VOICE_SIZE - 6, 0
.end

        ; Registers that are only read.
        expect_ignores PAD1, 6, 0
        expect_ignores FRAME, 2, 0
        expect_ignores RESET_CAUSE, 1, CAUSE_POWER
        expect_ignores JOB_STATE, 4, 0
        expect_ignores JOB_OWNER, 2, NO_SLOT
        expect_ignores KIND_COUNT, 1, 0
        expect_ignores KIND_ACTIVE_HEAD, 4, NO_SLOT
        wait
        fill    LINE, $A5, 5
        expect_word [LINE], 256
        expect_byte [VBLANK], 1
        start_clock
        mov     [CYCLE], 0
        expect_cycles 6

        ; Registers that are only written read as 0, and reading them does nothing.
        mov     [WATCHDOG], 7
        expect_byte [WATCHDOG], 0
        expect_byte [RESET], 0
        expect_byte [DEBUG_OUT], 0
        expect_byte [DEBUG_EXIT], 0

        ; Addresses with no register.
        expect_ignores $5F08, 8, 0
        expect_ignores $5F1D, 1, 0
        expect_ignores $5F2E, 2, 0
        expect_ignores $5F32, 14, 0
        expect_ignores $5F49, 7, 0
        expect_ignores $5F59, 39, 0
        expect_ignores VOICE_PITCH + 8 * VOICE_SIZE, $80 - 8 * VOICE_SIZE, 0

        ; A word may straddle two registers, or RAM and the I/O page, and goes low byte first.
        mov.w   [JOB_PAUSE], $0201
        expect_byte [JOB_SELECT], 2
        mov.w   [$5EFF], $1234
        expect_word [$5EFF], $0034

        ; Through a pointer they work the same.
        mov     x, BACKDROP
        mov.w   [x], $1000
        inc.w   [x]
        expect_word [BACKDROP], $1001
        mov     x, FRAME
        expect_word [x], 1
        pass
.end
