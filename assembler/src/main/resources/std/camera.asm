; Scrolling over the [map](#stdmapasm).
;
; The camera is `LAYER0_X` and `LAYER0_Y`. These procs keep it inside the map, and draw the cells that come into view.
; With no map they only scroll. A layer is no taller than the screen, so on a map of more than 32 rows the top 7 lines
; can show the wrong cells: cover them with a status bar on layer 1.

        .include "std/map.asm"
        .include "std/sprite.asm"

.var    camera_slack_x: byte            ; The pixels that camera_follow lets the sprite stray left or right of the middle.
.var    camera_slack_y: byte            ; The same, up or down.

.macro  _keep_inside place, cells, screen
        mov     d, cells
        shl     d, _CELL_SHIFT
        sub     d, screen
        cmp     place, d
        ble     @below
        mov     place, d
@below: test    place
        bpl     @done
        mov     place, 0
@done:
.end

; Turns `first` from the old start of the view into that of the b columns or rows that are new. Branches if none are.
.macro  _uncovered first, start, length, target
        mov     d, start
        sub     d, first
        beq     target
        bmi     @back
        add     first, length
        cmp     d, length
        blo     @done
@back:  mov     first, start
        neg     d
        cmp     d, length
        blo     @done
        mov     b, length
@done:
.end

; Moves the camera.
; In: x, y = the place for the top left corner of the screen, signed
; Changes: d, x, y
.proc   camera_to, system
        test    [map_width]
        beq     @free
        _keep_inside x, [map_width], SCREEN_WIDTH
        _keep_inside y, [map_height], SCREEN_HEIGHT
@free:  mov     [LAYER0_X], x
        mov     [LAYER0_Y], y
        shr     x, _CELL_SHIFT
        add     y, _CELL_PIXELS - 1     ; of two rows that share a row of the layer, the bottom one wins
        shr     y, _CELL_SHIFT
        xchg    x, [_view_column]
        xchg    y, [_view_row]
        push    y
        _uncovered x, [_view_column], _VIEW_COLUMNS, @rows
        mov     y, [_view_row]
        mov     a, b
        mov     b, SCREEN_ROWS
        call    _draw_cells
@rows:  pop     y
        _uncovered y, [_view_row], SCREEN_ROWS, @done
        mov     x, [_view_column]
        mov     a, _VIEW_COLUMNS
        call    _draw_cells
@done:  ret
.end

; Turns `place` from half the sprite's side into the camera's next position.
.macro  _follow place, position, screen, camera, slack
        add     place, position
        sub     place, screen / 2
        movu    d, slack
        add     place, d
        cmp     camera, place
        bgt     @done
        sub     place, d
        sub     place, d
        cmp     camera, place
        blt     @done
        mov     place, camera
@done:
.end

; Moves the camera as little as will bring the middle of the job's sprite within the slack of the middle of the screen.
; Changes: d, x, y
.proc   camera_follow, system
        call    _sprite_side
        shr     a, 1
        movu    x, a
        mov     y, x
        _follow x, [spr.x], SCREEN_WIDTH, [LAYER0_X], [camera_slack_x]
        _follow y, [spr.y], SCREEN_HEIGHT, [LAYER0_Y], [camera_slack_y]
        call    camera_to
        ret
.end
