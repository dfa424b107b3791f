; A game with no .saveid, which is known by its ROM. It faults in frame 2, and its quick save was made there.

        .include "../expect.asm"

.var    runs: byte, saved

.job    stray, sprite
.allow  work-area
        sleep   2
        topic   "before the fault"
        expect_byte [me.slot], 16
        call    end_line
        mov.b   [me+32], 0
        exit
.end

.main
        inc     [runs]
        spawn   stray
@frame: dispatch
        wait
        jmp     @frame
.end
