; A job with several sprites holds the slots after its own.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.job    single, sprite, id = 1
        idle
.end

.job    triple, sprite, id = 2, sprites = 3
        mov     [spr.x], 1
        mov     [spr1.x], 2
        mov     [spr2.hidden], 3
        mark_each_turn 3
.end

.job    giant, sprite, id = 3, sprites = 16
        mov     [spr15.hidden], 9
        yield

        ; A held slot of its own stands for itself.
        mov     a, [me.slot]
        add     a, 15
        kill    a
        unreachable
.end

.main
        ; It takes the lowest run that is long enough, and clears all of it.
        spawn   single, 18
        fill    WORK_AREAS, $EE, 7 * 32
        fill    SPRITES, $EE, 7 * SPRITE_BYTES
        spawn   triple
        expect_result 19
        expect_filled WORK_AREAS + 3 * 32, 3 * 32, 0
        expect_filled SPRITES + 3 * SPRITE_BYTES, 3 * SPRITE_BYTES, 0
        expect_byte [WORK_AREAS+6*32], $EE
        expect_byte [SPRITES+6*SPRITE_BYTES], $EE
        expect_state 21, STATE_HELD
        expect_byte [JOB_OWNER], 19
        expect_byte [JOB_KIND], triple
        expect_state 22, STATE_FREE

        ; Held slots take no turns, are not walked or counted, and stand for their owner.
        dispatch
        expect_trail 3
        expect_word [SPRITES+4*SPRITE_BYTES], 2
        expect_byte [SPRITES+6*SPRITE_BYTES-1], 3
        mov     a, 19
        next
        expect_result NO_SLOT
        mov     [KIND_SELECT], triple
        expect_byte [KIND_COUNT], 1
        find    21
        expect_result 19

        ; It keeps its slots as a smaller kind, and so can grow again.
        become  single, 20
        expect_state 19, STATE_STANDBY
        expect_state 21, STATE_HELD
        expect_byte [JOB_KIND], single
        become  triple, 21
        dispatch
        expect_trail 3
        become  single, 19
        fill    WORK_AREAS + 3 * 32, $EE, 3 * 32
        kill    20
        expect_state 19, STATE_FREE
        expect_state 21, STATE_FREE
        expect_filled WORK_AREAS + 3 * 32, 3 * 32, 0
        expect_filled SPRITES + 3 * SPRITE_BYTES, 3 * SPRITE_BYTES, 0

        ; In a given slot the whole run must be free, and end by slot 79.
        spawn   triple, 16
        expect_result NO_SLOT
        expect_state 16, STATE_FREE
        mov     a, 78
        spawn   triple, a
        expect_result NO_SLOT
        spawn   triple, 77
        expect_result 77
        spawn   single, 79
        expect_result NO_SLOT

        ; Slots 19 to 76 hold three giants, and no run is left for a fourth.
        spawn   giant
        spawn   giant
        spawn   giant
        expect_result 51
        spawn   giant
        expect_result NO_SLOT
        dispatch
        expect_byte [SPRITES+(67-16)*SPRITE_BYTES-1], 9
        dispatch
        expect_state 51, STATE_FREE
        expect_state 66, STATE_FREE
        pass
.end
