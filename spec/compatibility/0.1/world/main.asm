; The library's procs for sprite jobs: movement, boxes, maps, the camera, animation and fades.

        .include "../expect.asm"
        .include "std/animation.asm"
        .include "std/box.asm"
        .include "std/camera.asm"
        .include "std/fade.asm"
        .include "std/map.asm"
        .include "std/mover.asm"
        .include "std/sprite.asm"
        .include "std/terrain.asm"

POSTS = 2

; Red, green and blue squares, and a white corner.
.tiles  blocks, "../assets/indexed.png"
.tiles  shapes, "../assets/alpha.png", size = 16

; 40 x 32 cells: a floor, a wall on the right, a platform in row 20 and one blue cell.
.map    cave, "cave.csv", blocks
kinds:  .byte   TERRAIN_SOLID, TERRAIN_PLATFORM, TERRAIN_OWN

.data   levels
.map    small, "../assets/level.csv", blocks
.end

.var    cells: word[6]

once:   pose    blocks, 1, 2
        pose    blocks, 2, 1
        pose_end
round:  pose    blocks, 0, 1
        pose    blocks, 1, 1
        pose_goto round

.job    post, sprite, group = POSTS
.use    box
        wear    blocks, 3
        set_box 0, 0, 8, 8
@stand: yield
        jmp     @stand
.end

.macro  place left, top
        mov     [spr.x], left
        mov     [spr.y], top
.end

.macro  point left, top
        mov     x, left
        mov     y, top
.end

.proc   moving
.use    mover
        topic   "moving"
        place   100, 100
        mov     [me.dx], 1.5
        mov     [me.dy], -0.25
        call    move
        expect  [spr.x], 101
        expect_byte [me.fine_x], $80
        expect  [spr.y], 99
        expect_byte [me.fine_y], $C0
        mov     [me.speed], 2.0
        point   101, 0
        call    aim_at
        expect_byte [me.heading], 192
        expect  [me.dy], -2.0
        point   111, 99
        call    bearing
        expect_byte b, 0
        expect  x, 10
        mov     a, 32
        call    turn_toward
        call    set_course
        expect_byte [me.heading], 224
        expect  [me.dx], 2 * 181
        ret
.end

.proc   boxes
.use    mover
        topic   "boxes"
        place   100, 100
        set_box 2, 1, 12, 15
        expect_byte [me.box_left], 2
        expect_byte [me.box_top], 1
        expect_byte [me.box_width], 12
        expect_byte [me.box_height], 15
        spawn_beside post, 14, 0        ; it only meets the edge
        spawn_beside post, 13, 15
        expect  [y+spr.x], 113
        spawn   post
        mov     [y+spr.x], -5
        call    place_beside
        expect  [y+spr.x], 95
        yield
        yield
        mov     b, POSTS
        call    touching
        expect_byte a, 18
        call    next_touching
        expect_byte a, 19
        call    next_touching
        expect_carry 1
        find    17
        call    touches
        expect_carry 1
        ret
.end

.proc   looks
.use    mover
        topic   "looks"
        mov     [spr.x], -20
        call    on_screen
        expect_carry 1
        mov     b, 10
        call    near_screen
        expect_carry 0
        push.w  [FRAME]
        animate once
        expect  [spr.tile], blocks + 2
        animate_sheet shapes, 2
        expect  [spr.tile], shapes + 4
        pop     x
        sub     x, [FRAME]
        expect  x, -(3 + 4)
        ret
.end

.proc   maps
        topic   "maps"
        use_layer_as_map 32, 16
        expect  [map_height], 16
        show_data_map levels, small
        point   8, 0
        call    map_get
        expect  d, blocks + 1 + blocks.palette * CELL_PALETTE
        show_cells cells, 3, 2
        point   16, 8
        mov     d, '#'
        call    map_put
        expect  [cells+10], '#'
        expect  [LAYER0+LAYER_ROW+4], '#'
        point   24, 0
        call    map_get
        expect_carry 1
        show_map cave
        expect  [map_width], 40
        ret
.end

.macro  slide right, down, blocked
        mov     [me.dx], right
        mov     [me.dy], down
        call    move_on_map
        expect_byte b, blocked
.end

.proc   walls
.use    mover
        topic   "terrain"
        use_terrain kinds, blocks
        mov     [terrain_beside], TERRAIN_SOLID
        mov     [terrain_beyond], TERRAIN_SOLID
        point   160, 240
        call    terrain_at
        expect_byte b, TERRAIN_OWN
        set_box 0, 0, 16, 16
        place   156, 230
        point   0, 4
        call    terrain_touching
        expect_byte b, TERRAIN_OWN | TERRAIN_SOLID
        place   10, 10
        slide   -20.0, -20.0, BLOCKED_LEFT | BLOCKED_UP
        expect  [spr.x], 0
        place   280, 200
        slide   100.0, 100.0, BLOCKED_RIGHT | BLOCKED_DOWN
        expect  [spr.x], 39 * 8 - 16
        expect  [spr.y], 31 * 8 - 16
        place   250, 200
        slide   0, -100.0, 0
        slide   0, 100.0, BLOCKED_DOWN
        expect  [spr.y], 20 * 8 - 16

        topic   "camera"
        point   1000, 1000
        call    camera_to
        expect  [LAYER0_X], 40 * 8 - 256
        expect  [LAYER0_Y], 0
        mov     [camera_slack_x], 10
        mov     [camera_slack_y], 10
        mov     [spr.x], 150
        call    camera_follow
        expect  [LAYER0_X], 150 + 8 - 128 + 10
        mov     [spr.x], 250
        call    camera_follow
        ret
.end

.proc   fades
        topic   "fades"
        mov     [BACKDROP], rgb(0, 0, 128)
        mov     [fade_spared], 1
        fade_out 1, rgb(248, 0, 0)
        expect_byte [fade_level], FADE_FULL
        expect  [BACKDROP], rgb(248, 0, 0)
        expect  [fade_backdrop], rgb(0, 0, 128)
        expect  [PALETTES+2], $7FFF
        expect  [fade_palettes+blocks.palette*PALETTE_SIZE+2], rgb(248, 64, 64)
        fade_in 1
        expect  [BACKDROP], rgb(0, 0, 128)
        mov     [fade_colour], 0
        mov     b, 4
        call    fade_to
        expect  [BACKDROP], rgb(0, 0, 96)
        ret
.end

.job    hero, sprite
.use    mover
.var    look: animation
        wear    shapes
        mov     [spr.scroll], WITH_LAYER0
        call    moving
        call    boxes
        call    looks

        topic   "steps"
        mov     [me.look.offset], 2
.repeat 3, frame
        animate_step [me.look], round
        expect  [spr.tile], blocks + 2 + frame % 2
.end
        expect  [me.look.script], round
        flicker [spr.tile], shapes, 0, 8 ; this is frame 9
        expect  [spr.tile], shapes + 4

        wear    shapes
        call    maps
        call    walls
        call    fades
        call    end_line
@stand: yield
        jmp     @stand
.end

.main
        spawn   hero
@frame: dispatch
        wait
        jmp     @frame
.end
