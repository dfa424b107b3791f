; A handler is masked until it says ei. Then it can be interrupted itself.

        .include "../check.inc"

.interrupt vblank
        mov     [TIMER], 1
        wait    timer
        mov     [TIMER], 0
        mark    1
        ei
        mark    3
        reti
.end

.interrupt timer
        expect_word sp, STACK_TOP - 22
        mark    2
        reti
.end

.main
        wait
        mark    4
        expect_trail $1234
        pass
.end
