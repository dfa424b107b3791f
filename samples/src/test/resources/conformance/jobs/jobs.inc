; Checks on the job controller. Each cartridge here is run in both orders.

        .include "../check.inc"

.if     BY_KIND
        .order  kind
.else
        .order  slot
.end

SCRATCH_WORK_AREA = $5E00
SCRATCH_SPRITE = $5E20
SPRITE_BYTES = 12
POISON_FLAGS = N|Z|C

; A work area that says which digit its job marks.
.struct tagged
.var    tag: byte
.end

.macro  spawn_tagged kind, digit
        spawn   kind
        mov     [x+tagged.tag], digit
.end

; The body of a job that marks the trail in each turn.
.macro  mark_each_turn digit
@again: mark    digit
        yield
        jmp     @again
.end

; The body of a job that does nothing.
.macro  idle
@again: yield
        jmp     @again
.end

; Checks a trail that depends on the order.
.macro  expect_order by_slot, by_kind
.if     BY_KIND
        expect_trail by_kind
.else
        expect_trail by_slot
.end
.end

.macro  expect_state slot, state
        mov     [JOB_SELECT], slot
        expect_byte [JOB_STATE], state
.end

; Checks the ends of a kind's active list, then those of its standby list.
.macro  expect_lists kind, active_head, active_tail, standby_head, standby_tail
        mov     [KIND_SELECT], kind
        expect_byte [KIND_ACTIVE_HEAD], active_head
        expect_byte [KIND_ACTIVE_TAIL], active_tail
        expect_byte [KIND_STANDBY_HEAD], standby_head
        expect_byte [KIND_STANDBY_TAIL], standby_tail
.end

.macro  expect_link slot, following
        mov     [JOB_SELECT], slot
        expect_byte [JOB_NEXT], following
.end

; Checks the result of spawn, next or find. NO_SLOT stands for failure.
.macro  expect_result slot
.if     slot == NO_SLOT
        bcs     @carry
.else
        bcc     @carry
.end
        unreachable
@carry: expect_byte a, slot
.if     slot >= 16 && slot != NO_SLOT
        expect_word x, WORK_AREAS + 32 * (slot - 16)
        expect_word y, SPRITES + SPRITE_BYTES * (slot - 16)
.else
        expect_word x, SCRATCH_WORK_AREA
        expect_word y, SCRATCH_SPRITE
.end
.end

.macro  expect_poison
        expect_flags POISON_FLAGS
        expect_word d, POISON
        expect_word x, POISON
        expect_word y, POISON
.end

; Gives every register and flag something other than its poison.
.macro  spoil_poison
        mov     d, 1
        mov     x, 2
        mov     y, 3
        mov     f, V
.end
