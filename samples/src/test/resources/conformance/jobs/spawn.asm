; spawn takes the lowest free slot of the class, clears it and puts the job on standby.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.var    kind: byte
.var    entry: word

.job    worker, resident
        idle
.end

.job    actor, sprite
@entry: mov     [entry], @entry
        idle
.end

.main
        fill    WORK_AREAS, $EE, 64
        fill    SPRITES, $EE, 2 * SPRITE_BYTES
        spawn   actor
        expect_result 16
        expect_state 16, STATE_STANDBY
        expect_filled WORK_AREAS, 32, 0
        expect_filled WORK_AREAS + 32, 32, $EE
        expect_filled SPRITES, SPRITE_BYTES, 0
        expect_filled SPRITES + SPRITE_BYTES, SPRITE_BYTES, $EE

        ; Its entry address is all that is on its stack, and it starts only in a pass.
        expect_word [JOB_SPS+2*16], JOB_STACKS + 16 * 17 - 2
        push.w  [JOB_STACKS+16*17-2]
        expect_word [entry], 0
        dispatch
        expect_word [entry], [sp]
        expect_state 16, STATE_ACTIVE

        ; The kind may be a run-time value. b and the other flags are unchanged.
        mov     [kind], worker
        mov     b, $5A
        mov     f, ALL_FLAGS
        spawn   [kind]
        expect_flags N|Z|V
        expect_result 0
        expect_byte b, $5A
        mov     a, actor
        mov     f, 0
        spawn   a
        expect_flags 0
        expect_result 17

        ; In a given slot.
        spawn   worker, 15
        expect_result 15
        mov     a, 79
        spawn   actor, a
        expect_result 79
        mov     f, 0
        spawn   actor, 79
        expect_flags C
        expect_result NO_SLOT
        spawn   worker, 0
        expect_result NO_SLOT

        ; Fill both classes. Neither spills into the other.
.repeat 14, n
        spawn   worker
        expect_byte a, n + 1
.end
        spawn   worker
        expect_result NO_SLOT
.repeat 61, n
        spawn   actor
        expect_byte a, n + 18
.end
        mov     f, N|Z|V
        spawn   actor
        expect_flags ALL_FLAGS
        expect_result NO_SLOT

        ; Freed slots are used again, lowest first.
        kill    70
        kill    20
        spawn   actor
        expect_result 20
        spawn   actor
        expect_result 70
        pass
.end
