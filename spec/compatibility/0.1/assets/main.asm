; Every kind of asset. The picture has a row for each map, and a row of sprites.

        .include "../expect.asm"
        .include "notepad.asm"
        .include "std/sound.asm"

.palette berry, $E03050, $FFC0D0, $40B040, zero = $102030
.palette swatches, "swatches.png", at = 9

.tiles  cherry, palette = berry
        .pixels ".....33."
        .pixels "....3..."
        .pixels "...3.3.."
        .pixels ".11..11."
        .pixels "12111211"
        .pixels "11111111"
        .pixels ".11..11."
        .pixels "........"
.end
.tiles  indexed, "indexed.png"
.tiles  alpha, "alpha.png", size = 16
.tiles  many, "many.png", transparent = $FF00FF
.tiles  grey, "grey.png", at = 'A'
.palettemap many_palettes, many

.map    as_csv, "level.tmx", indexed, layer = "csv"
.map    as_xml, "level.tmx", indexed, layer = "xml"
.map    as_base64, "level.tmx", indexed, layer = "base64"
.map    as_zlib, "level.tmx", indexed, layer = "zlib"
.map    as_gzip, "level.tmx", indexed, layer = "gzip"
.map    mixed, "level.tmx", many, indexed, layer = "mixed"
.map    plain, "level.csv", indexed
.map    large, "spreadsheet.csv", alpha
.map    based, "level.csv", indexed, base = indexed - 1

        .music  "sounds.mml"
.envelope fall, "15..0:4"
.wave   hollow, "F0"
.tune   drone, "@hollow $ a1", "@fall $ e1"
.effect beep, "7: v15 a%2", priority = 3

.macro  draw map, row
.repeat map.height, line
        copy    LAYER0 + (row + line) * LAYER_ROW + 2, map + 2 * line * map.width, 2 * map.width
.end
.end

.macro  show entry, tile, palette, size
        mov     y, FREE_SPRITES + entry * sizeof(spr)
        mov     [y+spr.x], 64 + 24 * entry
        mov     [y+spr.y], 8
        mov     [y+spr.tile], tile
        mov     [y+spr.palette], palette
        mov     [y+spr.size], size
.end

.macro  hear hertz, volume
        call    update_sound
        expect_byte [VOICE_VOLUME], volume
.if     volume > 0
        expect  [VOICE_PITCH], hertz
.end
.end

A4 = 440 * HZ
A4_SHARP = 3729                         ; 466.16 Hz
B4 = 3951                               ; 493.88 Hz

.main
        topic   "sheets"
        expect  FROM_NOTEPAD, 12
        expect  cherry, 128
        expect  indexed, 129
        expect  alpha, 133
        expect  alpha.step, 4
        expect  alpha.count, 2
        expect  grey, 65

        topic   "palettes"
        expect  cherry.palette, 1
        expect  [PALETTES+berry*PALETTE_SIZE], rgb($10, $20, $30)
        expect  [PALETTES+swatches*PALETTE_SIZE+4], rgb(128, 0, 128)
        expect  [PALETTES+indexed.palette*PALETTE_SIZE+6], rgb(64, 96, 248)

        topic   "maps"
        expect  as_gzip.width, 4
        expect  large.height, 4
        expect  [as_zlib+8], indexed + 3 + indexed.palette * CELL_PALETTE + CELL_FLIP_X
        expect  [plain+14], indexed + 9 * CELL_PALETTE
        expect  based.base, 128
        expect  [based], 1 + indexed.palette * CELL_PALETTE

        mov     [BACKDROP], rgb(48, 48, 48)
        draw    as_csv, 1
        draw    as_xml, 4
        draw    as_base64, 7
        draw    as_zlib, 10
        draw    as_gzip, 13
        draw    mixed, 16
        draw    plain, 19
        draw    large, 22
        show    0, cherry, cherry.palette, cherry.size
        show    1, alpha + alpha.step, alpha.palette, alpha.size
        show    2, many, [many_palettes], 8
        show    3, many + 1, [many_palettes+1], 8
        show    4, 'A', grey.palette, 8

        topic   "notes"
        play    scale
        hear    A4, 15
        hear    2 * A4, 15
        hear    2 * A4, 15
        expect_byte [VOICE_VOLUME+VOICE_SIZE], 13
        hear    A4_SHARP, 15
        hear    A4_SHARP, 15
        hear    A4_SHARP, 15
        hear    0, 0
        expect_byte [VOICE_VOLUME+VOICE_SIZE], 4

        topic   "loop, gate, tuplet and ties"
        hear    A4, 15
        hear    B4, 15
        hear    A4, 15
        hear    A4, 15
        hear    0, 0
        hear    A4, 15
        hear    B4, 15
.repeat 4
        hear    A4, 15
.end
        hear    0, 0

        topic   "effects"
        play    drone
        play    zap
        call    update_sound
        call    update_sound
        expect_byte [VOICE_WAVE], WAVE_TABLE
        expect_byte [VOICE_VOLUME+7*VOICE_SIZE], 7
        expect  [VOICE_PITCH+7*VOICE_SIZE], 770 * HZ
        play    beep
        call    update_sound
        expect  [VOICE_PITCH+7*VOICE_SIZE], A4
        jmp     finish
.end
