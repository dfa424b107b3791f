; Each source has one pending bit, kept while masked. VBlank goes first.
;! frames 20

        .include "../check.inc"

.interrupt vblank
        mark    1
        reti
.end

.interrupt timer
        mark    2
        reti
.end

; Makes the timer fire several times and then VBlank twice, and stops the timer.
.macro  fire_both
        mov     [TIMER], 1
        wait    timer
        wait    timer
        wait
        wait
        mov     [TIMER], 0
.end

.main
        ; Nothing is pending at power-on.
        nop
        expect_trail 0

        di
        fire_both
        expect_trail 0
        ei
        mark    3
        expect_trail $123

        ; Writing f unmasks as well as ei does.
        di
        fire_both
        mov     f, 0
        mark    3
        expect_trail $123

        ; Clearing a bit of IRQ_ENABLE clears what is pending.
        di
        fire_both
        mov     [IRQ_ENABLE], IRQ_TIMER
        mov     [IRQ_ENABLE], IRQ_VBLANK|IRQ_TIMER
        ei
        expect_trail 2
        di
        fire_both
        mov     [IRQ_ENABLE], IRQ_VBLANK
        ei
        expect_trail 1

        ; A source that is off does not become pending, but still ends a wait.
        mov     [IRQ_ENABLE], 0
        fire_both
        mov     [IRQ_ENABLE], IRQ_VBLANK|IRQ_TIMER
        nop
        expect_trail 0
        pass
.end
