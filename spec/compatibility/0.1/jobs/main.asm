; The job instructions, operands and registers, in the order of kinds.

        .order  kind
        .include "../expect.asm"

FOES = 2

; It takes the lowest id that is free, 0. Each turn logs its slot.
.job    ticker, resident
@turn:  expect_byte [me.slot], 0
        yield
        jmp     @turn
.end

.job    sleeper, sprite, id = 9, group = FOES
        mov     a, 3
        sleep   a
        mov     x, 300
        sleep   x
        exit
.end

.job    giant, sprite, id = 5, sprites = 3
.var    trail: byte[4]
.var    life:  byte
        expect_byte [me.kind], 5
        expect_byte [me.life], 40
        mov     d, $0102
        mov     [me.trail+a], 11
        mov     [me.trail+b], 12
        mov     a, 0
        expect_byte [me.trail+1+d], 0
        expect_byte [WORK_AREAS+2*32+1], 11
        expect_byte [me+2], 12
        mov     [spr.x], 100
        mov     [spr1.x], 101
        mov     [spr2.x], 102
        become  ghost
.end

.job    ghost, sprite, id = 6
        expect  [spr.x], 100
        expect_byte [me.kind], 6
        mov     [JOB_SELECT], [me.slot]
        expect_byte [JOB_STATE], STATE_RUNNING
        yield
        exit
.end

.macro  expect_state slot, state
        mov     [JOB_SELECT], slot
        expect_byte [JOB_STATE], state
.end

.main
        topic   "spawn"
        spawn   sleeper
        expect_carry 0
        expect_byte a, 16
        expect  x, WORK_AREAS
        expect  y, SPRITES
        spawn   sleeper, 17
        spawn   sleeper, 17
        expect_carry 1
        expect_byte a, NO_SLOT
        expect  x, $5E00
        spawn   giant
        mov     [x+giant.life], 40
        expect_byte a, 18
        expect  y, $4018
        spawn   ticker
        expect  [JOB_SPS], JOB_STACKS + 14

        topic   "standby"
        expect_state 16, STATE_STANDBY
        expect_byte [JOB_KIND], 9
        expect_byte [JOB_NEXT], 17
        expect_state 20, STATE_HELD
        expect_byte [JOB_OWNER], 18
        expect_state 21, STATE_FREE
        mov     [KIND_SELECT], sleeper
        expect_byte [KIND_COUNT], 2
        expect_byte [KIND_STANDBY_HEAD], 16
        expect_byte [KIND_STANDBY_TAIL], 17
        expect_byte [KIND_ACTIVE_HEAD], NO_SLOT

        topic   "first pass"
        dispatch
        topic   "after it"
        expect  [SPRITES+4*12], 102
        expect_byte [KIND_ACTIVE_HEAD], 16
        expect_byte [KIND_ACTIVE_TAIL], 17
        expect_state 0, STATE_ACTIVE
        expect_state 16, STATE_SLEEPING
        expect  [JOB_SLEEP], 2

        topic   "walks"
        mov     a, NO_SLOT
        next
        expect_byte a, 0
        next    group FOES
        expect_byte a, 16
        next    ghost
        expect_byte a, 18
        next
        expect_carry 1
        find    19
        expect_byte a, 18

        topic   "paused pass"
        mov     [JOB_PAUSE], FOES
        dispatch
        expect_state 16, STATE_PAUSED
        expect  [JOB_SLEEP], 2
        expect_state 18, STATE_FREE
        mov     [JOB_PAUSE], 0

        topic   "three passes"
        dispatch
        dispatch
        dispatch
        expect_state 17, STATE_SLEEPING
        expect  [JOB_SLEEP], 299

        topic   "endings"
        become  ghost, 17
        expect_carry 0
        expect_state 17, STATE_STANDBY
        become  ghost, 40
        expect_carry 1
        kill    group FOES
        expect_state 16, STATE_FREE
        kill    17
        expect_state 17, STATE_FREE
        jmp     finish
.end
