; wait timer does for the timer what wait does for VBlank.

        .include "../check.inc"

.var    doing: word

.interrupt vblank
        mov     [doing], [sp+9]
        mark    1
        reti
.end

.interrupt timer
        mark    2
        reti
.end

.main
        mov     [TIMER], 200
        mov     f, N|C
        wait    timer
        mark    3
        wait    timer
        mark    4
        expect_flags N|C
        expect_trail $23124
        expect_word [doing], $4000 + 1
        pass
.end
