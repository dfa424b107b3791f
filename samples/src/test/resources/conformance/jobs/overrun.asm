; A pass that overruns its frame goes on in the next, and the game slows down.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.job    slow, resident
@again: copy    LAYER0, LAYER1, 4000
        yield
        jmp     @again
.end

.main
.repeat 10
        spawn   slow
.end
.repeat 2, n
        wait
        expect_word [FRAME], 1 + 2 * n
        dispatch
        expect_word [FRAME], 2 + 2 * n
.end
        pass
.end
