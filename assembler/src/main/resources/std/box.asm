; Which jobs touch.
;
; A job that can touch starts its work area with `.use box`, or with a struct that does, such as `mover`. So must
; every job in the groups that are searched. Boxes that only meet at an edge do not touch, and an empty box, as a new
; job has, touches nothing.

; The part of a job's sprite that counts, in pixels. A flip does not move it.
.struct box
.var    box_left:   byte                ; From the left of the sprite, signed.
.var    box_top:    byte                ; From the top of the sprite, signed.
.var    box_width:  byte                ; Up to 255.
.var    box_height: byte                ; Up to 255.
.end

; The running job's box, as _find_edges leaves it. The right and bottom are the first pixels outside.
.var    _left:   word
.var    _top:    word
.var    _right:  word
.var    _bottom: word

; Sets the job's box.
.macro  set_box left, top, width, height
        mov     [me.box_left], left
        mov     [me.box_top], top
        mov     [me.box_width], width
        mov     [me.box_height], height
.end

; Finds the first other job whose box touches this job's.
; In: b = the groups to search
; Out: a, x, y and C as after next
; Changes: a, x, y
.proc   touching, system
.use    box
        mov     a, NO_SLOT
        call    next_touching
        ret
.end

; Finds a further job whose box touches this job's.
; In: a = the slot of the last one, b = the groups to search
; Out: a, x, y and C as after next
; Changes: a, x, y
.proc   next_touching, system
.use    box
        call    _find_edges
@walk:  next    group b
        bcs     @done
        call    _overlaps
        bcs     @walk
        cmp     a, [me.slot]
        beq     @walk
        clc
@done:  ret
.end

; Tells whether one job's box touches this job's.
; In: x = its work area, y = its sprite, as find gives them
; Out: C is clear if so
.proc   touches, system
.use    box
        call    _find_edges
        call    _overlaps
        ret
.end

.proc   _find_edges
.use    box
        movs    [_left], [me.box_left]
        add     [_left], [spr.x]
        movu    [_right], [me.box_width]
        add     [_right], [_left]
        movs    [_top], [me.box_top]
        add     [_top], [spr.y]
        movu    [_bottom], [me.box_height]
        add     [_bottom], [_top]
        ret
.end

; Branches unless a span of the other box shares a pixel with the span from `low` to `high`.
.macro  _unless_overlapping position, offset, length, low, high, target
        movs    d, offset
        add     d, position
        cmp     d, high
        bge     target
        add     b, length
        adc     a, 0
        cmp     d, low
        ble     target
        test    length
        beq     target
        cmp     low, high
        beq     target
.end

.proc   _overlaps
        push    d
        _unless_overlapping [y+spr.x], [x+box.box_left], [x+box.box_width], [_left], [_right], @apart
        _unless_overlapping [y+spr.y], [x+box.box_top], [x+box.box_height], [_top], [_bottom], @apart
        pop     d
        clc
        ret
@apart: pop     d
        sec
        ret
.end
