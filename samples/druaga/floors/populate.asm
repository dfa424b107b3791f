; Puts the start, the door, the key and the foes in their cells.

ELBOW_ROOM   = 5                        ; nothing begins fewer cells than this from the hero, across plus down
SHRINE_START = 10 + MAZE_ROWS * MAZE_STRIDE
NO_CELL      = 0

; Changes: d, x, y
.proc   populate_floor, system
        mov     [door_cell], NO_CELL
        mov     [key_cell], NO_CELL
        mov     [start_cell], SHRINE_START
        cmp     [player.floor], TOP_FLOOR
        beq     @foes

@start: call    random_cell
        cmp     b, 2 * MAZE_STRIDE      ; the top row is the door's
        blo     @start
        mov     [start_cell], b

        mov     a, door
        call    spawn_somewhere
        mov     [door_cell], b
        mov     a, door_key
        call    spawn_somewhere
        mov     [key_cell], b

@foes:  mov     b, [player.floor]
        call    foes_of_floor
@line:  test    [x+foe_line.number]
        beq     @done
        call    spawn_foe_line
        add     x, sizeof(foe_line)
        jmp     @line
@done:  ret
.end

; In: x = a foe_line
; Changes: d, y
.proc   spawn_foe_line, system
.var    @tag: byte
        mov     [@tag], 0
@foe:   push    x
        mov     a, [x+foe_line.kind]
        call    spawn_somewhere
        mov     [x+body.tag], [@tag]
        pop     x
        inc     [@tag]
        cmp     [@tag], [x+foe_line.number]
        blo     @foe
        ret
.end

; Starts a job well away from the hero, and on neither the door nor the key.
; In: a = its kind
; Out: b = its cell, x = its work area
; Changes: d, x, y
.proc   spawn_somewhere, system
        push    a
@again: call    random_cell
        mov     a, [sp]
        cmp     a, door
        beq     @top_row
        cmp     a, false_door
        bne     @check
@top_row:
        mod     b, MAZE_STRIDE
        add     b, MAZE_STRIDE
@check: cmp     b, [door_cell]
        beq     @again
        cmp     b, [key_cell]
        beq     @again
        call    distance_from_start
        cmp     x, ELBOW_ROOM * CELL_PITCH
        blo     @again
        pop     a
        jmp     spawn_in_cell
.end

; In: b = a cell
; Out: x = its distance from the start in pixels, across plus down
; Changes: x, y
.proc   distance_from_start, system
        push    b
        call    place_of
        push    x
        push    y
        mov     b, [start_cell]
        call    place_of
        sub     y, [sp]
        bpl     @across
        neg     y
@across:
        sub     x, [sp+2]
        bpl     @sum
        neg     x
@sum:   add     x, y
        pop     y
        pop     y
        pop     b
        ret
.end
