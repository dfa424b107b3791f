; Time, interrupts, input, chance and every kind of reset.

        .include "../expect.asm"

.var    starts:  byte, saved
.var    vblanks: byte
.var    ticks:   byte

.interrupt vblank
        inc     [vblanks]
        mov     x, 0
        reti
.end

.interrupt timer
        inc     [ticks]
        reti
.end

lives:  .table  after_power, after_reset, after_watchdog, after_button

.main
        mov     a, [starts]
        inc     [starts]
        jmp     lives, a
.end

.proc   after_power
        topic   "power"
        expect_byte [RESET_CAUSE], CAUSE_POWER
        expect  sp, SYSTEM_STACK + 256
        expect_byte [SAVED], 1
        expect_byte [IRQ_ENABLE], IRQ_VBLANK | IRQ_TIMER
        expect  [PALETTES+10*2], $7F8A
        expect  [PALETTES+12*PALETTE_SIZE+2], $70C7

        topic   "random"
        expect  [RANDOM], $3C92
        mov     [RANDOM], $1234
        expect  [RANDOM], $6174

        topic   "time"
        mov     x, 7
        wait
        mov     y, [LINE]
        expect_byte [VBLANK], 1
        expect  y, 256
        expect  x, 7
        expect  [FRAME], 1
        expect_byte [vblanks], 1
        di
        wait
        expect_byte [vblanks], 1
        ei
        expect_byte [vblanks], 2
        wait
        mov     [TIMER], 40
        wait    timer
        expect  [LINE], 40 - 32
        expect_byte [VBLANK], 0
        wait
        mov     [TIMER], 0
        expect_byte [ticks], 288 / 40

        topic   "input"
        expect  [PAD1], PAD_UP | PAD_LEFT | PAD_A | PAD_X | PAD_START
        expect  [PAD2], PAD_DOWN | PAD_RIGHT | PAD_B | PAD_Y | PAD_SELECT
        expect_byte [COIN], 1
        expect_byte [DIP], $A5
        wait
        expect  [PAD1], 0
        expect_byte [DIP], $A5
        call    end_line
        mov     [RESET], 1
.end

.proc   after_reset
        topic   "reset"
        expect_byte [RESET_CAUSE], CAUSE_PROGRAM
        expect_byte [ticks], 0
        expect  [FRAME], 0
        mov     [WATCHDOG], 1
.repeat 7, vblank
        wait
        expect  [FRAME], vblank + 1
.end
        jmp     finish
.end

.proc   after_watchdog
        topic   "watchdog"
        expect_byte [RESET_CAUSE], CAUSE_WATCHDOG
        jmp     finish
.end

.proc   after_button
        topic   "button"
        expect_byte [RESET_CAUSE], CAUSE_BUTTON
        call    end_line
        mov     [DEBUG_EXIT], 0
        jmp     finish
.end
