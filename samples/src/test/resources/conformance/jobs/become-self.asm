; become goes on at once as another kind, with an empty stack and the same slot, work area and sprite.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

TOP = JOB_STACKS + 16 * 17

.job    egg, sprite, id = 1
.use    tagged
        mov     [spr.x], 99
        mov     [me.tag], 7
        push    x
        mark    1
        spoil_poison
        become  chick
.end

.job    chick, sprite, id = 9, group = 2
.use    tagged
        expect_poison
        expect_word sp, TOP
        expect_byte [me.kind], chick
        expect_byte [me.slot], 16
        expect_byte [me.tag], 7
        expect_word [spr.x], 99
        expect_state 16, STATE_RUNNING
        expect_lists egg, NO_SLOT, NO_SLOT, NO_SLOT, NO_SLOT
        expect_lists chick, NO_SLOT, NO_SLOT, 16, 16
        mark    2
        yield

        ; Naming its own slot is the same.
        push    x
        spoil_poison
        become  hen, [me.slot]
        unreachable
.end

.job    hen, sprite, id = 20
        expect_poison
        expect_word sp, TOP
        mark    3
        sleep   2
        mark    4
        exit
.end

.job    bystander, sprite, id = 5
        mark_each_turn $B
.end

.main
        spawn   egg
        spawn   bystander

        ; It gets no second turn in the pass, although its new kind comes later.
        dispatch
        expect_trail $12B
        expect_state 16, STATE_STANDBY
        mov     a, NO_SLOT
        next    group 2
        expect_result 16
        dispatch
        expect_order $3B, $B3

        ; A sleep in that turn counts from the next pass.
        expect_state 16, STATE_STANDBY
        dispatch
        expect_trail $B
        dispatch
        expect_order $4B, $B4
        pass
.end
