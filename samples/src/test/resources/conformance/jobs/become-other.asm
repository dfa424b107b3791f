; become with a slot restarts that job, even a sleeping one, from the next pass.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.job    slime, sprite
.use    tagged
        mov     [spr.y], 44
        push    x
        sleep   100
        unreachable
.end

.job    puddle, sprite
.use    tagged
        expect_poison
        expect_word sp, JOB_STACKS + 16 * 17
        expect_word [spr.y], 44
        mark_each_turn [me.tag]
.end

.main
        spawn_tagged slime, 7
        dispatch
        mov     d, $1234
        mov     x, 5
        mov     y, 6
        mov     f, ALL_FLAGS
        become  puddle, 16
        expect_flags N|Z|V
        expect_word d, $1234
        expect_word x, 5
        expect_word y, 6
        expect_state 16, STATE_STANDBY
        expect_word [JOB_SLEEP], 0
        expect_byte [JOB_KIND], puddle
        expect_trail 0
        dispatch
        expect_trail 7

        ; A free slot, and one that does not exist.
        mov     f, 0
        become  puddle, 17
        expect_flags C
        expect_state 17, STATE_FREE
        mov     a, 80
        mov     f, N|Z|V
        become  puddle, a
        expect_flags ALL_FLAGS
        pass
.end
