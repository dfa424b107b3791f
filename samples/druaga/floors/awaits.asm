; The words in which secrets are written. Each waits until something has happened, so each yields.
; What the player does before its line is reached does not count.

ANY_KIND  = 0
SWING_GAP = 4                           ; frames of rest between two swings that still count as none

.enum   ELDER, YOUNGER                  ; the tags of two of a kind

.var    awaited_deed:  byte
.var    awaited_first: byte             ; the range of its subjects
.var    awaited_last:  byte
.var    deeds_due:     byte
.var    tally:         word             ; for a secret that counts by itself

; Waits for a deed to be done `times`, to any subject from `first` to `last`.
; Out: a, b = the last one's subject and detail
.macro  await what, times = 1, first = ANY_KIND, last = ANY_KIND
        mov     d, what << 8 | times
        mov     x, first << 8 | (first == ANY_KIND ? $FF : max(first, last))
        call    await_deeds
.end

.macro  await_kills times, kind = ANY_KIND
        await   SLEW, times, kind
.end

.macro  await_crossing first, last = ANY_KIND
        await   CROSSED, 1, first, last
.end

; The next to fall must be of this kind, or the secret is lost. Those of the kind `aside` do not matter.
.macro  await_next_kill kind, aside = ANY_KIND
        mov     d, kind << 8 | aside
        call    await_kill_in_turn
.end

.macro  await_visit column, row
        mov     b, column + row * MAZE_STRIDE
        call    await_cell
.end

; Waits until a comparison holds: `await_until [time_left], blo, 5000`.
.macro  await_until value, branch, other
@wait:  cmp     value, other
        branch  @done
        call    let_frame_pass
        jmp     @wait
@done:
.end

.macro  await_row row
@wait:  call    let_frame_pass
        cmp     [hero.y], row * CELL_PITCH
        bne     @wait
.end

.macro  await_facing_down column, row
@wait:  await_visit column, row
        cmp     [hero.facing], DOWN
        bne     @wait
.end

; Waits until a proc has said yes in so many frames on end.
.macro  await_unbroken frames, question
@again: mov     [tally], frames
@frame: call    let_frame_pass
        call    question
        bcs     @again
        dec     [tally]
        bne     @frame
.end

; Waits until the last pushes of the lever spell a string of U, R, D and L. It ends the secret, so no ret follows.
.macro  await_lever pushes
        .assert sizeof(pushes) <= PUSHES_KEPT, "too many pushes to remember"
        mov     x, @pushes
        mov     b, sizeof(pushes)
        jmp     await_pushes
@pushes:
        .text   pushes
.end

; Ends the turn, and forgets the deeds that nobody waited for.
; Yields.
.proc   let_frame_pass
        yield
        mov     [deeds.heard], [deeds.told]
        ret
.end

; Out: x = the next deed, a = its subject, b = its detail
; Yields.
.proc   await_any_deed
@look:  call    next_deed
        bcc     @done
        yield
        jmp     @look
@done:  ret
.end

; In: a = a deed, b = how many times, x = its first subject in the high byte and its last in the low
; Out: a, b = the last one's subject and detail
; Yields.
.proc   await_deeds
        mov     [awaited_deed], a
        mov     [deeds_due], b
        mov     d, x
        mov     [awaited_first], a
        mov     [awaited_last], b
@wait:  call    await_any_deed
        movu    y, [awaited_deed]
        cmp     x, y
        bne     @wait
        cmp     a, [awaited_first]
        blo     @wait
        cmp     a, [awaited_last]
        bhi     @wait
        dec     [deeds_due]
        bne     @wait
        ret
.end

; In: a = the kind whose turn it is, b = a kind that does not matter
; Yields.
.proc   await_kill_in_turn
.var    @due:   byte
.var    @aside: byte
        mov     [@due], a
        mov     [@aside], b
@wait:  await_kills 1
        cmp     a, [@aside]
        beq     @wait
        cmp     a, [@due]
        bne     no_chest
        ret
.end

; In: b = a cell
; Yields.
.proc   await_cell
@wait:  push    b
        call    let_frame_pass
        pop     b
        cmp     b, [hero.cell]
        bne     @wait
        ret
.end

; Waits until the hero has been in all four corners, in any order.
; Yields.
.proc   await_corners
        mov     [tally], 0
@wait:  call    let_frame_pass
        call    hero_corner
        movu    x, a
        or      [tally], x
        cmp     [tally], ALL_FOUR
        bne     @wait
        ret
.end

; Waits until the hero pushes against the border.
; Out: x = the bit of that way
; Yields.
.proc   await_border_push
@wait:  call    let_frame_pass
        mov     a, [hero.pushing]
        cmp     a, NO_WAY
        beq     @wait
        mov     b, [hero.cell]
        call    has_neighbour
        bcc     @wait
        movu    x, [way_bits+a]
        ret
.end

PUSHES_KEPT = 16

way_letters:
        .text   "URDL"

; In: x = the letters of some pushes, b = how many
; Yields.
.proc   await_pushes
.var    @history: byte[PUSHES_KEPT]     ; the newest is last
.var    @wanted:  word
.var    @length:  byte
.var    @held:    byte
        mov     [@wanted], x
        mov     [@length], b
        mov     [@held], NO_WAY
        fill    @history, 0, PUSHES_KEPT
@wait:  call    let_frame_pass
        mov     a, [lever]
        cmp     a, [@held]
        mov     [@held], a
        beq     @wait
        cmp     a, NO_WAY
        beq     @wait
        copy    @history, @history + 1, PUSHES_KEPT - 1
        mov     [@history+PUSHES_KEPT - 1], [way_letters+a]

        mov     x, [@wanted]
        mov     y, @history + PUSHES_KEPT
        mov     b, [@length]
@compare:
        dec     b
        bmi     @done
        cmp.b   [x+b], [-y]
        beq     @compare
        jmp     @wait
@done:  ret
.end
