; The timer ticks every TIMER lines, counted from the start of the instruction that wrote it.

        .include "../check.inc"

.var    ticks: byte

.interrupt timer
        inc     [ticks]
        reti
.end

.main
        ; Masked, so that nothing but the wait is timed.
        di
        start_clock
        mov     [TIMER], 3
        wait    timer
        expect_cycles 3 * LINE_CYCLES
        wait    timer
        expect_cycles 6 * LINE_CYCLES
        expect_word [TIMER], 3

        ; Writing either byte restarts it.
        start_clock
        mov.b   [TIMER], 2
        wait    timer
        expect_cycles 2 * LINE_CYCLES
        start_clock
        mov.b   [TIMER+1], 0
        wait    timer
        expect_cycles 2 * LINE_CYCLES

        ; Ticks inside a long instruction do not move the later ones.
        start_clock
        mov     [TIMER], 1
        fill    LAYER0, 0, 1000
        wait    timer
        expect_cycles 4 * LINE_CYCLES

        ; A period may be longer than a frame.
        start_clock
        mov     [TIMER], 600
        wait    timer
        expect_cycles (600 * LINE_CYCLES) & $FFFF
        expect_word [FRAME], 2

        ; 0 stops it, and leaves what was pending.
        mov     [TIMER], 0
        ei
        wait
        wait
        wait
        expect_byte [ticks], 1
        pass
.end
