; Revision 2 of the machine: a tall map with its spare row, text with a background, and sprites that scroll differently.

        .include "../expect.asm"
        .include "std/camera.asm"
        .include "std/fade.asm"
        .include "std/mover.asm"
        .include "std/sprite.asm"
        .include "std/text.asm"

        .machine 2
        .control PAD_LEFT | PAD_RIGHT, "run"
        .control COIN, "coin"
        .control PAD_A, "jump", player = 2

YELLOW = 10
NAVY   = rgb(0, 0, 128)

; 32 x 40 cells, each row a letter of its own.
cells:
.repeat 40, row
.repeat 32
        .word   '0' + row
.end
.end

.job    beacon, sprite
        mov     [spr.scroll], WITH_LAYER0
        mov     [spr.x], 150
        mov     [spr.y], 32
@stand: yield
        jmp     @stand
.end

.job    gunner, sprite
.use    mover
        mov     [spr.x], 100
        mov     [spr.y], 20
        mov     [me.speed], 2.0
        topic   "places"
        mov     a, NO_SLOT
        next    beacon
        push    y
        call    place_of
        expect  x, 150
        expect  y, 20
        mov     x, 150
        mov     y, 32
        mov     b, WITH_LAYER0
        call    convert_place
        expect  y, 20
        mov     y, [sp]
        call    bearing_to_sprite
        expect_byte b, 0
        pop     y
        call    aim_at_sprite
        expect  [me.dx], 2.0
        expect  [me.dy], 0
        exit
.end

.main
        topic   "spare rows"
        show_cells cells, 32, 40
        mov     x, 0
        mov     y, 12
        call    camera_to
        expect  [LAYER0_SPARE_ROW], 1
        expect_byte [LAYER0_SPARE_WIDTH], 32
        mov     x, [LAYER0_SPARE]
        expect  [x], '1'
        mov     [LAYER1_SPARE], cells
        mov     [LAYER1_SPARE_ROW], 5
        expect  [LAYER1_SPARE_ROW], 5
        expect_byte [LAYER1_SPARE_WIDTH], 0

        topic   "backgrounds"
        text_background 3, NAVY
        text_transparent 3
        expect  [PALETTES + 3 * PALETTE_SIZE], 0
        text_background YELLOW, NAVY
        expect  [PALETTES + YELLOW * PALETTE_SIZE], PALETTE_OPAQUE | NAVY
        erase_rows 15, 3, YELLOW
        erase   0, 17, 1, NO_INK
        print   12, 16, "ON  NAVY", YELLOW
        mov     b, 16 * 2 + 1
        mov     x, $1234
        call    fade_set_colour
        expect  [PALETTES + 2 * PALETTE_SIZE + 2], $1234

        spawn   beacon
        spawn   gunner
        dispatch
        jmp     finish
.end
