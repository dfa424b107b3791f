; Sprite jobs that move by fractions of a pixel, steer, animate and touch.

MARGIN = 24                             ; how far past an edge a sprite counts as gone

.struct mover
.var    fine_x:  byte                   ; 256ths of a pixel
.var    fine_y:  byte
.var    dx:      word                   ; 8.8 pixels a frame
.var    dy:      word
.var    speed:   word
.var    heading: byte
.var    reach:   byte                   ; half the side of the square, round its centre, that can touch
.var    count:   byte                   ; frames or rounds left of what it is doing
.end

; Gives the job's sprite the first picture of a sheet.
.macro  wear sheet
        mov     [spr.tile], sheet
        mov     [spr.palette], sheet.palette
        mov     [spr.size], sheet.size
.end

; Shows picture `first` of a sheet or the one after it, by turns of `period` frames: a power of two.
.macro  flicker tile, sheet, first, period
        mov     tile, sheet + first * sheet.step
        test    [FRAME], period
        beq     @shown
        add     tile, sheet.step
@shown:
.end

; Shows each picture of a sheet once, for `frames` each. Yields.
.macro  animate sheet, frames
        wear    sheet
@next:  sleep   frames
        add     [spr.tile], sheet.step
        cmp     [spr.tile], sheet + sheet.count * sheet.step
        bne     @next
.end

; Spawns a job at an offset from this one's sprite. Out: as for spawn.
.macro  spawn_beside kind, right, down
        spawn   kind
        mov     [y+spr.x], right
        mov     [y+spr.y], down
        call    place_beside
.end

; Moves the sprite at y by this job's position. Changes only the flags.
.proc   place_beside, system
        add     [y+spr.x], [spr.x]
        add     [y+spr.y], [spr.y]
        ret
.end

; Sets dx and dy from heading and speed. Changes d.
.proc   set_course, system
.use    mover
        mov     b, [me.heading]
        call    sine
        mulq    d, [me.speed]
        mov     [me.dy], d
        mov     b, [me.heading]
        add     b, QUARTER
        call    sine
        mulq    d, [me.speed]
        mov     [me.dx], d
        ret
.end

; Moves by dx and dy. Changes d, x.
.proc   move, system
.use    mover
        mov     d, [me.dx]
        movs    x, a
        add     [me.fine_x], b
        adc     [spr.x], x
        mov     d, [me.dy]
        movs    x, a
        add     [me.fine_y], b
        adc     [spr.y], x
        ret
.end

; In: x, y = a place for this sprite. Out: a = the way there, x = roughly how far it is. Changes b, y.
.proc   bearing, system
        sub     x, [spr.x]
        sub     y, [spr.y]
        call    angle_of
        ret
.end

; Turns the short way round. In: a = the heading wanted, b = the most to turn by. Changes d.
.proc   turn_toward, system
.use    mover
        sub     a, [me.heading]
        cmp     a, b
        bgt     @most
        neg     b
        cmp     a, b
        blt     @most
        mov     b, a
@most:  add     [me.heading], b
        ret
.end

; Out: C is set while the sprite is on the screen or near it. Changes x.
.proc   in_sight, system
        mov     x, [spr.x]
        add     x, MARGIN
        cmp     x, MARGIN + SCREEN_WIDTH
        bhs     @known
        mov     x, [spr.y]
        add     x, MARGIN
        cmp     x, MARGIN + SCREEN_HEIGHT
@known: ret
.end

; Branches unless this job's square and that of the mover at x and y overlap along an axis. Changes d.
.macro  unless_overlapping mine, theirs, target
        mov     b, [y+spr.size]
        sub     b, [spr.size]
        sar     b, 1
        movs    d, b
        add     d, theirs
        sub     d, mine                 ; from centre to centre
        bpl     @apart
        neg     d
@apart: test    a
        bne     target
        mov     a, [me.reach]
        add     a, [x+mover.reach]
        cmp     b, a
        bhs     target
.end

; Finds a mover that touches this one.
; In: b = the groups to look among. Out: as for next. Changes b.
.proc   touching, system
.use    mover
        mov     a, NO_SLOT
@walk:  next    group b
        bcs     @none
        push    d
        unless_overlapping [spr.x], [y+spr.x], @miss
        unless_overlapping [spr.y], [y+spr.y], @miss
        pop     d
        clc
@none:  ret
@miss:  pop     d
        jmp     @walk
.end

; Sets C if no job of a group lives, and is otherwise like next.
.macro  first_of groups
        mov     a, NO_SLOT
        next    group groups
.end

; Ends the first job of a kind, if there is one. Changes a, x, y.
.macro  kill_first kind
        mov     a, NO_SLOT
        next    kind
        kill    a
.end

; Branches if `most` jobs of a kind live already.
.macro  unless_fewer kind, most, target
        mov     [KIND_SELECT], kind
        cmp     [KIND_COUNT], most
        bhs     target
.end
