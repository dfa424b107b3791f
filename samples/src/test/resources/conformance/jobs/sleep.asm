; sleep n skips n - 1 passes.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.var    long: word

.job    sleeper, resident
        mark    1
        sleep   0
        mark    2
        sleep   1
        mark    3
        sleep   3
        mark    4
        mov     b, 200
        sleep   b
        mark    5
        mov     [long], 300
        sleep   [long]
        mark    6
        sleep   $FFFF
        unreachable
.end

; Runs passes in which nothing may happen.
.macro  quiet_passes count
        mov     [long], count
@more:  dispatch
        dec     [long]
        bne     @more
        expect_trail 0
.end

.main
        spawn   sleeper
        dispatch
        dispatch
        expect_state 0, STATE_ACTIVE
        dispatch
        expect_trail $123
        expect_state 0, STATE_SLEEPING
        expect_word [JOB_SLEEP], 2
        dispatch
        expect_word [JOB_SLEEP], 1
        dispatch
        expect_state 0, STATE_ACTIVE
        expect_trail 0
        dispatch
        expect_trail 4

        ; It counts passes, not frames.
        wait
        wait
        expect_word [JOB_SLEEP], 199
        quiet_passes 199
        dispatch
        expect_trail 5
        quiet_passes 299
        dispatch
        expect_trail 6
        expect_word [JOB_SLEEP], $FFFE

        ; The next job in the slot does not inherit the sleep.
        kill    0
        spawn   sleeper
        expect_word [JOB_SLEEP], 0
        dispatch
        expect_trail 1
        pass
.end
