; Each kind has an active and a standby list, in either order.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.job    red, sprite
        idle
.end

.job    blue, sprite, id = 200
        idle
.end

.main
        expect_lists red, NO_SLOT, NO_SLOT, NO_SLOT, NO_SLOT
        expect_byte [KIND_COUNT], 0

        spawn   red, 30
        spawn   red, 20
        spawn   red, 25
        expect_lists red, NO_SLOT, NO_SLOT, 30, 25
        expect_byte [KIND_COUNT], 3
        expect_link 30, 20
        expect_link 20, 25
        expect_link 25, NO_SLOT

        ; The two lists are apart until a pass puts one behind the other.
        dispatch
        spawn   red, 16
        spawn   red, 17
        expect_lists red, 30, 25, 16, 17
        expect_byte [KIND_COUNT], 5
        expect_link 25, NO_SLOT
        dispatch
        expect_lists red, 30, 17, NO_SLOT, NO_SLOT
        expect_link 25, 16

        ; Leaving from the middle, the head and the tail.
        kill    20
        expect_link 30, 25
        kill    30
        become  blue, 17
        expect_lists red, 25, 16, NO_SLOT, NO_SLOT
        expect_byte [KIND_COUNT], 2
        expect_link 16, NO_SLOT
        expect_lists blue, NO_SLOT, NO_SLOT, 17, 17
        expect_byte [KIND_SELECT], 200

        ; And from a standby list.
        become  blue, 25
        become  blue, 17
        expect_lists blue, NO_SLOT, NO_SLOT, 25, 17
        kill    17
        expect_lists blue, NO_SLOT, NO_SLOT, 25, 25
        expect_link 25, NO_SLOT

        ; A slot with a job, a free one, one that does not exist, and a kind that does not.
        expect_byte [JOB_SELECT], 25
        expect_byte [JOB_KIND], 200
        expect_byte [JOB_OWNER], 25
        expect_state 17, STATE_FREE
        expect_byte [JOB_KIND], 0
        expect_byte [JOB_OWNER], NO_SLOT
        expect_word [JOB_SLEEP], 0
        expect_byte [JOB_NEXT], NO_SLOT
        expect_state 128 + 25, STATE_FREE
        expect_byte [JOB_OWNER], NO_SLOT
        expect_lists 77, NO_SLOT, NO_SLOT, NO_SLOT, NO_SLOT
        expect_byte [KIND_COUNT], 0
        pass
.end
