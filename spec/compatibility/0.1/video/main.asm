; Layers, sprites, the font and the voices, by their registers alone.

SOLID = 1                               ; a tile of the font
ARROW = 20

; Layer 0 leans to the right below line 192.
lean:
.repeat SCREEN_HEIGHT, line
        .word   line < 192 ? LINE_FOLLOWS : (192 - line) / 4, LINE_FOLLOWS
.end

; Layer 1 stands still above line 64, and follows its registers below.
bar:
.repeat SCREEN_HEIGHT, line
        .word   line < 64 ? 0 : LINE_FOLLOWS, line < 64 ? 0 : LINE_FOLLOWS
.end

steps:  .byte   $00, $00, $44, $44, $88, $88, $CC, $CC, $FF, $FF, $FF, $FF, $12, $34, $56, $78

.macro  cell layer, column, row, value
        mov     [layer + row * LAYER_ROW + 2 * column], value
.end

.macro  sprite left, top, tile, palette, size = 8, flip = 0, depth = 0, scroll = 0, hidden = 0
        mov     [y+spr.x], left
        mov     [y+spr.y], top
        mov     [y+spr.tile], tile
        mov     [y+spr.palette], palette
        mov     [y+spr.size], size
        mov     [y+spr.flip], flip
        mov     [y+spr.depth], depth
        mov     [y+spr.scroll], scroll
        mov     [y+spr.hidden], hidden
        add     y, sizeof(spr)
.end

.macro  voice number, wave, hertz
        mov     [VOICE_WAVE + number * VOICE_SIZE], wave
        mov     [VOICE_PITCH + number * VOICE_SIZE], hertz * HZ
        mov     [VOICE_VOLUME + number * VOICE_SIZE], 15 - number
.end

.main
        mov     [BACKDROP], rgb(0, 0, 64)

        ; The whole font on layer 1, each row in the next palette.
        mov     x, LAYER1
        mov     d, 0
@font:  mov     [x+], d
        inc     d
        test    d, 31
        bne     @font
        add     x, LAYER_ROW - SCREEN_WIDTH / 4
        add     d, CELL_PALETTE
        mov     y, d
        and     y, CELL_TILE
        cmp     y, 128
        bne     @font

        ; A solid block in each default palette, and an F flipped each way.
.repeat 16, palette
        cell    LAYER1, palette, 5, SOLID + palette * CELL_PALETTE
.end
        cell    LAYER1, 20, 5, 'F'
        cell    LAYER1, 22, 5, 'F' | CELL_FLIP_X
        cell    LAYER1, 24, 5, 'F' | CELL_FLIP_Y
        cell    LAYER1, 26, 5, 'F' | CELL_FLIP_X | CELL_FLIP_Y

        ; Layer 1 has a green bar at y = 128, which its scroll moves 16 right and 8 up.
.repeat 16, column
        cell    LAYER1, column, 17, SOLID + 9 * CELL_PALETTE
.end
        mov     [LAYER1_BASE], 0
        mov     [LAYER1_X], -16
        mov     [LAYER1_Y], 8
        mov     [LAYER1_LINES], bar
        mov     [LAYER1_MODE], LAYER_LINE_SCROLL

        ; Layer 0 has a blue bar at y = 136 and a column below it. Its base makes tile 2 the solid one.
        fill    LAYER0, 0, LAYER_SIZE
.repeat 16, column
        cell    LAYER0, column + 3, 17, 2 + 6 * CELL_PALETTE
.end
.repeat 12, row
        cell    LAYER0, 20, 20 + row, 2 + 6 * CELL_PALETTE
.end
        mov     [LAYER0_BASE], 4095
        mov     [LAYER0_X], 8
        mov     [LAYER0_Y], 0
        mov     [LAYER0_LINES], lean
        mov     [LAYER0_MODE], LAYER_HIDDEN
        wait
        mov     [LAYER0_MODE], LAYER_LINE_SCROLL

        mov     y, FREE_SPRITES
        sprite  8, 72, 'A', 10, 32
        sprite  48, 72, 'A', 10, 16
        sprite  72, 72, 'A', 10, 16, FLIP_X
        sprite  96, 72, 'A', 10, 16, FLIP_Y
        sprite  120, 72, 'A', 10, 16, 0, 0, 0, 1
        sprite  -4, 112, SOLID, 14

        ; Across both bars: behind them, between them and in front of them.
.repeat 3, i
        sprite  24, 124 + 8 * i, SOLID, 12, 8, 0, DEPTH_BACK
        sprite  48, 124 + 8 * i, SOLID, 12
        sprite  72, 124 + 8 * i, SOLID, 12, 8, 0, DEPTH_FRONT
.end

        ; All at (200, 100), but for the scroll.
        sprite  200, 100, ARROW, 1
        sprite  200, 100, ARROW, 6, 8, 0, 0, WITH_LAYER0
        sprite  200, 100, ARROW, 9, 8, 0, 0, WITH_LAYER1

        voice   0, WAVE_SQUARE, 110
        voice   1, WAVE_PULSE, 220
        voice   2, WAVE_THIN, 330
        voice   3, WAVE_TRIANGLE, 440
        voice   4, WAVE_SAW, 550
        voice   5, WAVE_SINE, 660
        voice   6, WAVE_NOISE, 100
        voice   7, WAVE_TABLE, 880
        mov     [VOICE_TABLE + 7 * VOICE_SIZE], steps
@idle:  wait
        jmp     @idle
.end
