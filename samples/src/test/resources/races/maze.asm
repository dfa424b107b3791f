; Walkers ask a shared proc about walls, and some ignore its answer. Each room has a job of its own that sets it up.

        .include "std/pad.asm"
        .include "std/text.asm"

WALKERS = 1                             ; a group
SIDE    = 16

.var    cells:   byte[SIDE * SIDE]
.var    cell:    byte                   ; the results of look
.var    content: byte
.var    room:    byte
.var    hero_at: byte
.var    steps:   word

; In: b = a cell
.proc   look
        mov     [cell], b
        mov     [content], [cells+b]
        ret
.end

; In: b = a cell
.proc   stand
        movu    [spr.x], b
        and     [spr.x], SIDE - 1
        mul     [spr.x], 16
        movu    [spr.y], b
        and     [spr.y], $F0
        ret
.end

.job    hero, sprite, group = WALKERS
.var    at: byte
        mov     [spr.tile], '@'
@step:  sleep   6
        mov     d, [pad1.held]
        call    pad_axes
        mul     y, SIDE
        add     x, y
        mov     d, x
        add     b, [me.at]
        call    look
        test    [content]
        bne     @step
        mov     [me.at], [cell]
        mov     [hero_at], b
        inc     [steps]
        call    stand
        jmp     @step
.end

.job    ghost, sprite, group = WALKERS
.var    at: byte
        mov     [spr.tile], 'G'
@drift: sleep   9
        add     [me.at], [me.slot]
        mov     b, [me.at]
        call    look
        call    stand
        jmp     @drift
.end

.job    builder, resident
        mov     b, 0
@cell:  mov     x, [RANDOM]
        and     x, 7
        mov     [cells+b], 0
        bne     @next
        mov     [cells+b], [room]
@next:  inc     b
        bne     @cell
        spawn   hero
        spawn   ghost
        spawn   ghost
        exit
.end

.job    rooms, resident
@room:  inc     [room]
        spawn   builder
        sleep   240
        print_number 1, 1, [steps], 5
        print_byte 8, 1, [hero_at], 3
        kill    group WALKERS
        sleep   10
        jmp     @room
.end

.main
        spawn   rooms
@frame: wait
        call    read_pads
        dispatch
        jmp     @frame
.end
