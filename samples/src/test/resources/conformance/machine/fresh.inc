; What every kind of reset must leave, and a way to disturb all of it first.

        .include "../check.inc"

.job    worker, resident
@again: yield
        jmp     @again
.end

; Must be the first thing in .main.
.macro  expect_fresh cause
        push    f
        push    d
        push    x
        push    y

        ; The checks have variables of their own, so those are looked at first.
        mov     x, 0
        mov     d, 0
@first: or      d, [x+]
        cmp     x, 256
        bne     @first
        expect_word d, 0
        expect_word sp, STACK_TOP - 7
        expect_word [sp], 0
        expect_word [sp+2], 0
        expect_word [sp+4], 0
        expect_byte [sp+6], 0
        expect_word [FRAME], 0
        expect_byte [RESET_CAUSE], cause
        expect_byte [IRQ_ENABLE], IRQ_VBLANK|IRQ_TIMER
        expect_word [TIMER], 0
        expect_byte [JOB_PAUSE], 0
        expect_byte [JOB_SELECT], 0
        expect_byte [JOB_STATE], STATE_FREE
        expect_byte [KIND_SELECT], 0
        expect_byte [KIND_COUNT], 0
        expect_byte [KIND_ACTIVE_HEAD], NO_SLOT
        expect_byte [KIND_STANDBY_HEAD], NO_SLOT
        expect_word [RANDOM], $3C92
        expect_filled BACKDROP, $D0, 0
        expect_filled SYSTEM_STACK, 256, 0
        expect_filled $5E00, 256, 0

        ; Default palette n has colour n of palette 0 as its colour 1.
        expect_word [PALETTES+2], $7FFF
        expect_word [PALETTES+5*PALETTE_SIZE+2], [PALETTES+2*5]
        mov     x, 256
        mov     d, 0
@rest:  or      d, [x+]
        cmp     x, PALETTES
        bne     @rest
        expect_word d, 0

        ; The watchdog is off.
.repeat 9
        wait
.end
.end

; Leaves nothing as a reset does, and an interrupt pending.
.macro  disturb
        di
        spawn   worker
        dispatch
        spawn   worker
        mov     [TIMER], 1
        wait
        fill    0, $EE, SAVED
        fill    $5E00, $EE, 256
        fill    BACKDROP, $EE, $D0
        mov     [RANDOM], 1234
        mov     [JOB_PAUSE], 1
        mov     [JOB_SELECT], 1
        mov     [KIND_SELECT], 1
        mov     [IRQ_ENABLE], IRQ_TIMER
        mov     [WATCHDOG], 0
        mov     sp, $1000
        mov     f, MASK|ALL_FLAGS
        mov.b   [SAVED+255], 42
.end

.interrupt timer
        unreachable
.end

; The whole of .main: at power-on it disturbs the machine and goes on after this macro,
; where it must be reset. After that reset it checks the machine and passes.
.macro  expect_reset cause
        push    f
        cmp     [RESET_CAUSE], CAUSE_POWER
        beq     @cold
        pop     f
        expect_fresh cause
        expect_byte [SAVED+255], 42
        pass
@cold:  disturb
.end
