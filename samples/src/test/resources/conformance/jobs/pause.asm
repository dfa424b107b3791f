; The groups in JOB_PAUSE get no turns and count no sleep.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.job    groupless, resident, id = 0
        mark_each_turn 1
.end

.job    ordinary, sprite, id = 1
        mark_each_turn 2
.end

.job    sleeper, sprite, id = 2, group = $82
@again: mark    3
        sleep   2
        jmp     @again
.end

.job    pauser, resident, id = 3
        mov     [JOB_PAUSE], 4
        exit
.end

.job    victim, sprite, id = 4, group = 4
        unreachable
.end

.main
        spawn   groupless
        spawn   ordinary
        spawn   sleeper
        dispatch
        expect_trail $123

        ; One shared bit is enough.
        mov     [JOB_PAUSE], $80
        dispatch
        dispatch
        expect_trail $1212
        expect_state 17, STATE_PAUSED
        expect_word [JOB_SLEEP], 1

        ; By default a sprite job is in group 1, and a resident in none.
        mov     [JOB_PAUSE], 1
        expect_state 17, STATE_SLEEPING
        dispatch
        dispatch
        expect_trail $113
        mov     [JOB_PAUSE], $FF
        dispatch
        expect_trail 1

        ; A paused job still leaves standby.
        spawn   ordinary
        expect_state 18, STATE_STANDBY
        dispatch
        expect_state 18, STATE_PAUSED
        expect_trail 1

        ; A pause holds from the moment it is written, in the middle of a pass too.
        mov     [JOB_PAUSE], 0
        spawn   pauser
        spawn   victim
        dispatch
        expect_trail $122
        pass
.end
