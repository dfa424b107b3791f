; Turns the lever into a way that the maze allows, so that no corner needs exact timing.

CORNER_GRACE = 4                        ; pixels past an opening from which he still steps back into it
SIDEWAYS     = 1                        ; the bit in which two ways differ if they are at right angles

.var    course: byte                    ; the way he moves: the way he faces, except as he steps back to a corner

.job    lever_correction, resident, id = $36, group = IN_PLAY
@steer: mov     [hero.walking], 0
        mov     [hero.pushing], NO_WAY
        cmp     [lever], NO_WAY
        beq     @done
        mov     x, [hero.x]
        mov     y, [hero.y]
        call    is_in_cell
        bcs     @between
        call    steer_in_cell
        jmp     @done
@between:
        call    steer_between_cells
@done:  yield
        jmp     @steer
.end

; He takes the lever's way, or else the other half of a diagonal, or else pushes against the wall.
; Changes: d
.proc   steer_in_cell, system
        mov     b, [hero.cell]
        mov     a, [lever]
        call    is_open
        bcc     @walk
        mov     a, [other_lever]
        cmp     a, NO_WAY
        beq     @push
        xor     a, [lever]
        test    a, SIDEWAYS
        beq     @push
        mov     a, [other_lever]
        call    is_open
        bcs     @push
@walk:  mov     [course], a
        mov     [hero.facing], a
        mov     [hero.walking], 1
        ret
@push:  mov     [hero.facing], [lever]
        mov     [hero.pushing], [lever]
        ret
.end

; A sideways lever counts as forward, unless he has only just missed his turn.
; Changes: d
.proc   steer_between_cells, system
        mov     [hero.walking], 1
        mov     a, [lever]
        xor     a, [course]
        test    a, SIDEWAYS
        bne     @sideways
        mov     [course], [lever]
@forward:
        mov     [hero.facing], [course]
        ret

@sideways:
        cmp     [lever], [hero.facing]
        beq     @done                   ; he is stepping back already
        call    pixels_past_cell
        cmp     b, CORNER_GRACE
        bhi     @forward
        mov     a, [lever]
        mov     b, [hero.cell]
        call    is_open
        bcs     @forward
        xor     [course], ABOUT_TURN
        mov     [hero.facing], a
@done:  ret
.end

; Out: b = how far he is along his course from the cell behind him
; Changes: d
.proc   pixels_past_cell, system
        mov     d, [hero.x]
        add     d, [hero.y]
        mod     d, CELL_PITCH
        cmp     [course], RIGHT
        beq     @done
        cmp     [course], DOWN
        beq     @done
        neg     b
        add     b, CELL_PITCH
@done:  ret
.end
