; wait ends at the first VBlank that starts after it began, and serves interrupts meanwhile.

        .include "../check.inc"

.var    ticks: byte
.var    doing: word
.var    resume_at: word

.interrupt vblank
        mark    1
        reti
.end

.interrupt timer
        inc     [ticks]
        mov     [doing], [sp+9]
        mov     [resume_at], [sp+7]
        reti
.end

.main
        ; The handler runs before the next instruction, and no register changes.
        mov     d, $1234
        mov     f, V|C
        wait
        mark    2
        expect_flags V|C
        expect_word d, $1234
        expect_trail $12
        expect_word [FRAME], 1

        ; The timer's handler does not end it. The frame says which VBlank it began after.
        mov     [TIMER], 100
        wait
@after: mov     [TIMER], 0
        expect_word [FRAME], 2
        expect_byte [ticks], 2
        expect_word [doing], $8000 + 1
        expect_word [resume_at], @after

        ; An interrupt that is already pending does not end it either.
        di
        await_frame 3
        wait
        expect_word [FRAME], 4

        ; Begun in the last cycle of a frame, it ends with that frame. One cycle later it takes a whole one.
        await_line 250
        delay_until 5 * FRAME_CYCLES - 1
        wait
        expect_word [FRAME], 5
        await_line 250
        delay_until 6 * FRAME_CYCLES
        wait
        expect_word [FRAME], 7
        pass
.end
