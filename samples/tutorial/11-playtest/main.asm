        .title  "Acorn Run"
        .saveid "acorn-run"
        .control PAD_LEFT | PAD_RIGHT, "run"
        .control PAD_A, "jump"
        .control PAD_START, "start"

        .include "std/animation.asm"
        .include "std/camera.asm"
        .include "std/pad.asm"
        .include "std/sound.asm"
        .include "std/terrain.asm"

.tiles  actors, "actors.png", size = 16
.tiles  land,   "land.png", size = 16
.map    level, "level.csv", land
.tiles  scenery, "scenery.png", size = 32

        .music  "sounds.mml"

STAND = 0                               ; pictures of actors
RUN   = 1                               ; and 2
LEAP  = 3

.var    blocked: byte                   ; the sides on which the hero was last stopped

.job    hero, sprite
.use    mover
        .progress [spr.x] / 16
        .position [spr.x] / 16, [spr.y] / 16
        wear    actors, STAND
        set_box 4, 2, 9, 14             ; its solid part: left, top, width, height
        mov     b, [screen]
        movu    [spr.x], [starts+b]
        mul     [spr.x], 16
        mov     [spr.y], 192
        mov     [spr.scroll], WITH_LAYER0
        loop
            call    run
            call    jump
            call    move_on_map
            mov     [blocked], b
            call    look
            call    meet
            call    tread
            call    camera_follow
            yield
        end
.end

; Chooses the hero's picture.
.proc   look
.use    mover
        if !([blocked] & BLOCKED_DOWN)
            wear    actors, LEAP
        elif [me.dx] == 0
            wear    actors, STAND
        else
            flicker [spr.tile], actors, RUN, 4
        end
        ret
.end

RUN_SPEED  = 1.75                       ; pixels a frame
GRIP       = 0.25
JUMP_SPEED = 4.75
GRAVITY    = 0.2
LEEWAY     = 6                          ; frames

.var    grace: byte                     ; frames left in which the hero may still jump
.var    wish:  byte                     ; frames left in which a press of A still counts

; Eases dx toward the speed that the pad asks for.
.proc   run
.use    mover
        mov     d, 0
        if [pad1.held] & PAD_RIGHT
            mov     d, RUN_SPEED
            mov     [spr.flip], 0
        elif [pad1.held] & PAD_LEFT
            mov     d, -RUN_SPEED
            mov     [spr.flip], FLIP_X
        end
        if [me.dx] < d
            add     [me.dx], GRIP
        elif [me.dx] > d
            sub     [me.dx], GRIP
        end
        ret
.end

; Gravity is doubled unless the hero is rising with A held, so a tap is a hop.
.proc   jump
.use    mover
        sub     [grace], 1
        mov     [grace], 0 if carry     ; C is set by going below 0
        mov     [grace], LEEWAY if [blocked] & BLOCKED_DOWN
        dec     [wish] if [wish]
        mov     [wish], LEEWAY if [pad1.pressed] & PAD_A
        if [wish] && [grace]
            mov     [grace], 0
            mov     [wish], 0
            mov     [me.dy], -JUMP_SPEED
            play    jump_sound
        end
        add     [me.dy], GRAVITY
        add     [me.dy], GRAVITY if [me.dy] >= 0 || !([pad1.held] & PAD_A)
        ret
.end

BEETLE = 4                              ; and 5
ACORN  = 8

.job    acorn, sprite, group = PRIZE
.use    box
        wear    actors, ACORN
        set_box 2, 1, 12, 14
        loop
            sub     [spr.y], 2
            sleep   20
            add     [spr.y], 2
            sleep   20
        end
.end

; Walks 48 pixels, rests, and turns round.
.job    beetle, sprite, group = FOE
.use    mover
.var    steps: byte
        wear    actors, BEETLE
        set_box 2, 7, 12, 9
        mov     [me.dx], -0.5
        loop
            times 96, [me.steps]
                flicker [spr.tile], actors, BEETLE, 8
                call    move
                yield
            end
            sleep   30
            neg     [me.dx]
            xor     [spr.flip], FLIP_X
        end
.end

; Who is where: a kind of job, a column and a row, in squares of 16 pixels.
cast:   .byte   acorn, 8, 9,    acorn, 10, 9
        .byte   acorn, 14, 9,   beetle, 14, 12
        .byte   bee, 12, 9
        .byte   acorn, 19, 9,   acorn, 23, 8
        .byte   acorn, 29, 9,   beetle, 31, 12
        .byte   acorn, 32, 6,   acorn, 34, 6
        .byte   acorn, 41, 10,  beetle, 36, 12
        .byte   acorn, 45, 9,   acorn, 50, 4
        .byte   acorn, 52, 4,   bee, 49, 11
        .byte   acorn, 53, 8,   acorn, 62, 12
        .byte   acorn, 63, 6,   beetle, 59, 8
        .byte   acorn, 68, 10,  acorn, 74, 9
        .byte   acorn, 83, 7,   bee, 71, 11
        .byte   acorn, 83, 5,   acorn, 85, 4
        .byte   beetle, 82, 12

.proc   populate
        mov     b, 0
        loop
            spawn   [cast+b]
            movu    [y+spr.x], [cast+1+b]
            mul     [y+spr.x], 16
            movu    [y+spr.y], [cast+2+b]
            mul     [y+spr.y], 16
            mov     [y+spr.scroll], WITH_LAYER0
            add     b, 3
        until b == sizeof(cast)
        ret
.end

BEE = 6                                 ; and 7

.job    bee, sprite, group = FOE
.use    mover
        wear    actors, BEE
        set_box 2, 6, 12, 8
        mov     [me.dy], -0.75
        loop
            mov     b, 80
            call    fly
            neg     [me.dy]
        end
.end

; Flies on for b frames.
.proc   fly
        loop
            flicker [spr.tile], actors, BEE, 2
            push    b
            call    move
            yield
            pop     b
            dec     b
        until b == 0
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
        if !carry
            become  sparkle, a
            inc     [acorns]
            play    acorn_sound
        end
        mov     b, FOE
        call    touching
        if !carry
            become  tumble if [me.dy] <= 0
            become  sparkle, a
            mov     [me.dy], -BOUNCE
            play    bounce_sound
        end
        ret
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
        play    ouch_sound
        mov     d, [spr.x]
        div     d, SCREEN_WIDTH
        mov     [screen], b
        wear    actors, LEAP
        or      [spr.flip], FLIP_Y
        mov     [me.dx], 0
        mov     [me.dy], -BOUNCE
        loop
            add     [me.dy], GRAVITY
            call    move
            yield
        until [spr.y] >= SCREEN_HEIGHT
        sleep   30
        spawn   hero
        exit
.end

.job    scoreboard, resident
        print   1, 1, "ACORNS", INK
        print   24, 1, "BEST", INK
        loop
            print_byte 8, 1, [acorns], 2, INK
            print_byte 29, 1, [best], 2, INK
            yield
        end
.end

WATER        = TERRAIN_OWN
SPRING       = TERRAIN_OWN << 1
DOOR         = TERRAIN_OWN << 2
SPRING_SPEED = 7.5

terrains:
        .fill   6, TERRAIN_SOLID
        .byte   TERRAIN_PLATFORM, WATER, WATER, SPRING, DOOR

; Acts on the terrain that the hero touches.
.proc   tread
.use    mover
        mov     x, 0                    ; no offset from where it is
        mov     y, 0
        call    terrain_touching
        become  tumble if b & WATER || [spr.y] >= SCREEN_HEIGHT
        become  winner if b & DOOR
        if b & SPRING && [me.dy] > 0
            mov     [me.dy], -SPRING_SPEED
            play    bounce_sound
        end
        ret
.end

; Hops for joy, until Start restarts the machine.
.job    winner, sprite
.use    mover
        play    fanfare
        print_centred 7, "HOME AT LAST!", INK
        print_centred 9, "PRESS START", INK
        mov     [me.dx], 0
        mov     [best], [acorns] if [acorns] > [best]
        loop
            add     [me.dy], GRAVITY
            call    move_on_map
            mov     [me.dy], -2.5 if b & BLOCKED_DOWN
            yield
        until [pad1.released] & PAD_START
        mov     [RESET], 1
.end

.var    best: byte, saved

.job    title, resident
        print_centred 5, "A C O R N   R U N", INK
        print_centred 7, "PRESS START", INK
        yield until [pad1.pressed] & PAD_START
        erase_rows 5, 3
        spawn   hero
        exit
.end

; Lays the scenery out in rows of 16 sprites, at a fifth of the camera's speed.
.proc   draw_scenery
        mov     d, [LAYER0_X]
        div     d, 5
        mov     y, FREE_SPRITES
        mov     x, 0                    ; the picture
        loop
            mov     [y+spr.tile], x
            mul     [y+spr.tile], scenery.step
            add     [y+spr.tile], scenery
            mov     [y+spr.x], x
            mod     [y+spr.x], 16
            mul     [y+spr.x], 32
            sub     [y+spr.x], d
            mov     [y+spr.y], x
            div     [y+spr.y], 16
            inc     [y+spr.y]
            mul     [y+spr.y], 32
            mov     [y+spr.palette], scenery.palette
            mov     [y+spr.size], scenery.size
            mov     [y+spr.depth], DEPTH_BACK
            add     y, sizeof(spr)
            inc     x
        until x == scenery.count
        ret
.end

.var    screen: byte                    ; where the hero last fell, in screens from the left

; For each screen, a column with firm ground to start from.
starts: .byte   3, 16, 26, 47, 62, 78
        .assert sizeof(starts) * SCREEN_WIDTH >= level.width * 8, "every screen needs a start"

.test   "a fallen hero starts again nearby"
        show_map level
        use_terrain terrains, land
        spawn   tumble, spr.x = 300, spr.y = 192
        frames  120
        check   [screen] == 1
        next    hero
        check   [y+spr.x] == 16 * 16
.end

.main
        mov     [BACKDROP], rgb(144, 208, 255)
        show_map level
        use_terrain terrains, land
        mov     [camera_slack_x], 12
        mov     [terrain_beside], TERRAIN_SOLID  ; walls at both ends
        call    populate
        spawn   scoreboard
        spawn   sound_driver
        play    theme
        spawn   title
        loop
            wait                        ; for the next of 60 frames a second
            call    read_pads
            dispatch
            call    draw_scenery
        end
.end
