        .title  "Acorn Run"
        .control PAD_LEFT | PAD_RIGHT, "run"
        .control PAD_A, "jump"

        .include "std/animation.asm"
        .include "std/pad.asm"
        .include "std/terrain.asm"

.tiles  actors, "actors.png", size = 16

GRASS = 1 + 9 * CELL_PALETTE            ; the font's solid block, in green

.proc   lay_grass
        mov     x, LAYER0 + 26 * LAYER_ROW
@cell:  mov.w   [x+], GRASS
        cmp     x, LAYER0 + LAYER_SIZE
        blo     @cell
        ret
.end

STAND = 0                               ; pictures of actors
RUN   = 1                               ; and 2
LEAP  = 3

.var    blocked: byte                   ; the sides on which the hero was last stopped

.job    hero, sprite
.use    mover
        wear    actors, STAND
        set_box 4, 2, 9, 14             ; its solid part: left, top, width, height
        mov     [spr.x], 48
        mov     [spr.y], 192
@frame: call    run
        call    jump
        call    move_on_map
        mov     [blocked], b
        call    look
        call    meet
        yield
        jmp     @frame
.end

; Chooses the hero's picture.
.proc   look
.use    mover
        wear    actors, LEAP
        test    [blocked], BLOCKED_DOWN
        beq     @done
        wear    actors, STAND
        test    [me.dx]
        beq     @done
        flicker [spr.tile], actors, RUN, 4
@done:  ret
.end

RUN_SPEED  = 1.75                       ; pixels a frame
GRIP       = 0.25
JUMP_SPEED = 4.75
GRAVITY    = 0.2

; Eases dx toward the speed that the pad asks for.
.proc   run
.use    mover
        mov     d, 0
        test    [pad1.held], PAD_LEFT
        beq     @right
        mov     d, -RUN_SPEED
        mov     [spr.flip], FLIP_X
@right: test    [pad1.held], PAD_RIGHT
        beq     @ease
        mov     d, RUN_SPEED
        mov     [spr.flip], 0
@ease:  cmp     [me.dx], d
        beq     @done
        blt     @more
        sub     [me.dx], GRIP
        ret
@more:  add     [me.dx], GRIP
@done:  ret
.end

; Gravity is doubled unless the hero is rising with A held, so a tap is a hop.
.proc   jump
.use    mover
        test    [blocked], BLOCKED_DOWN
        beq     @fall
        test    [pad1.pressed], PAD_A
        beq     @fall
        mov     [me.dy], -JUMP_SPEED
@fall:  add     [me.dy], GRAVITY
        bpl     @heavy
        test    [pad1.held], PAD_A
        bne     @done
@heavy: add     [me.dy], GRAVITY
@done:  ret
.end

BEETLE = 4                              ; and 5
ACORN  = 8

.job    acorn, sprite, group = PRIZE
.use    box
        wear    actors, ACORN
        set_box 2, 1, 12, 14
@bob:   sub     [spr.y], 2
        sleep   20
        add     [spr.y], 2
        sleep   20
        jmp     @bob
.end

; Walks 48 pixels, rests, and turns round.
.job    beetle, sprite, group = FOE
.use    mover
.var    steps: byte
        wear    actors, BEETLE
        set_box 2, 7, 12, 9
        mov     [me.dx], -0.5
@leg:   mov     [me.steps], 96
@step:  flicker [spr.tile], actors, BEETLE, 8
        call    move
        yield
        dec     [me.steps]
        bne     @step
        sleep   30
        neg     [me.dx]
        xor     [spr.flip], FLIP_X
        jmp     @leg
.end

; Who is where: a kind of job, a column and a row, in squares of 16 pixels.
cast:   .byte   acorn, 8, 9,    acorn, 10, 9
        .byte   acorn, 14, 9,   beetle, 14, 12
        .byte   bee, 12, 9

.proc   populate
        mov     b, 0
@next:  spawn   [cast+b]
        movu    [y+spr.x], [cast+1+b]
        mul     [y+spr.x], 16
        movu    [y+spr.y], [cast+2+b]
        mul     [y+spr.y], 16
        add     b, 3
        cmp     b, sizeof(cast)
        blo     @next
        ret
.end

BEE = 6                                 ; and 7

.job    bee, sprite, group = FOE
.use    mover
        wear    actors, BEE
        set_box 2, 6, 12, 8
        mov     [me.dy], -0.75
@leg:   mov     b, 80
        call    fly
        neg     [me.dy]
        jmp     @leg
.end

; Flies on for b frames.
.proc   fly
@frame: flicker [spr.tile], actors, BEE, 2
        push    b
        call    move
        yield
        pop     b
        dec     b
        bne     @frame
        ret
.end

PRIZE  = %010                           ; groups are bits, here in binary
FOE    = %100
BOUNCE = 4.0

.var    acorns: byte

; The hero takes an acorn, lands on a foe, or is knocked out by one.
.proc   meet
.use    mover
        mov     b, PRIZE
        call    touching
        bcs     @foes
        become  sparkle, a
        inc     [acorns]
@foes:  mov     b, FOE
        call    touching
        bcs     @done
        cmp     [me.dy], 0
        bgt     @stomp
        become  tumble
@stomp: become  sparkle, a
        mov     [me.dy], -BOUNCE
@done:  ret
.end

SPARKLE = 9                             ; to 11
INK     = 5                             ; dark blue

.job    sparkle, sprite
        wear    actors, SPARKLE
        sleep   5
        wear    actors, SPARKLE + 1
        sleep   5
        wear    actors, SPARKLE + 2
        sleep   5
        exit
.end

; The hero falls off the screen, and a new one starts.
.job    tumble, sprite
.use    mover
        wear    actors, LEAP
        or      [spr.flip], FLIP_Y
        mov     [me.dx], 0
        mov     [me.dy], -BOUNCE
@fall:  add     [me.dy], GRAVITY
        call    move
        yield
        cmp     [spr.y], SCREEN_HEIGHT
        blt     @fall
        sleep   30
        spawn   hero
        exit
.end

.job    scoreboard, resident
        print   1, 1, "ACORNS", INK
@show:  print_byte 8, 1, [acorns], 2, INK
        yield
        jmp     @show
.end

.main
        mov     [BACKDROP], rgb(144, 208, 255)
        call    lay_grass
        use_layer_as_map SCREEN_COLUMNS ; the grass is solid
        mov     [terrain_beside], TERRAIN_SOLID  ; walls at both ends
        call    populate
        spawn   scoreboard
        spawn   hero
@frame: wait                            ; for the next of 60 frames a second
        call    read_pads
        dispatch
        jmp     @frame
.end
