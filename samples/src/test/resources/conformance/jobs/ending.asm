; exit and kill clear the work area and sprite, and free the slot at once.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.job    leaver, sprite
        mark    1
        push    x
        exit
.end

.job    self_killer, sprite
        mark    2
        kill    [me.slot]
        unreachable
.end

.job    stayer, sprite, group = 2
        mark_each_turn 3
.end

.job    bomb, sprite, group = 6
        mark    4
        kill    group 4
        unreachable
.end

.job    sparing_bomb, resident
        kill    group 1
        mark    5
        exit
.end

.job    bystander, sprite, group = 4
        unreachable
.end

.macro  spawn_dirty kind
        spawn   kind
        fill    x, $EE, 32
        fill    y, $EE, SPRITE_BYTES
.end

.main
        spawn_dirty leaver
        spawn_dirty self_killer
        spawn_dirty stayer
        dispatch
        expect_trail $123
        expect_state 16, STATE_FREE
        expect_state 17, STATE_FREE
        expect_filled WORK_AREAS, 64, 0
        expect_filled SPRITES, 2 * SPRITE_BYTES, 0
        expect_filled WORK_AREAS + 64, 32, $EE

        ; A free slot is left alone, and kill changes no register.
        mov.b   [WORK_AREAS], 9
.repeat 2, set
        mov     d, $1234
        mov     x, 5
        mov     y, 6
        mov     f, set * ALL_FLAGS
        kill    16
        kill    18 + 128
        kill    NO_SLOT
        kill    group 0
        kill    group $FD
        expect_flags set * ALL_FLAGS
        expect_word d, $1234
        expect_word x, 5
        expect_word y, 6
.end
        expect_byte [WORK_AREAS], 9
        expect_state 18, STATE_ACTIVE
        kill    18
        expect_state 18, STATE_FREE
        expect_filled WORK_AREAS + 64, 32, 0
        expect_filled SPRITES + 2 * SPRITE_BYTES, SPRITE_BYTES, 0

        ; A group that includes the running job goes whole, and ends the turn.
        spawn   bomb
        spawn_dirty bystander
        spawn   stayer
        dispatch
        expect_order $43, $34
        expect_state 16, STATE_FREE
        expect_state 17, STATE_FREE
        expect_filled WORK_AREAS, 64, 0

        ; One that does not include it lets the turn go on.
        spawn   sparing_bomb
        dispatch
        expect_order $53, $35

        ; Standby jobs go too.
        spawn   stayer
        kill    group 3
        dispatch
        expect_trail 0
        pass
.end
