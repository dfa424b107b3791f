; Directives, expressions and the rules for names. Those for assets are in ../assets.

        .title  "Language"
        .include "../expect.asm"
        .include "../expect.asm"        ; a file is read once
        .include "std/text.asm"

.if     !defined(LEVEL)
LEVEL = 2
.end

.if     LEVEL == 1
LIVES = 5
.elif   LEVEL == 2
LIVES = 3
.else
        .error  "there is no level ", LEVEL
.end

.if     defined(LOUD)
        .warning "this build is loud"
        .print  "lives: ", LIVES
.end

; A program's names hide the machine's and the library's, and its macros hide instructions.
COIN      = 77
CELL_SIZE = 99
.macro  nop
        inc     [counted]
.end

.enum   direction: NORTH, EAST, SOUTH, WEST
.enum   SMALL = 4, MEDIUM
.enum   item
        SWORD
        SHIELD = 7, BOOTS
.end

.struct point
.var    x: word
.var    y: word
.end

.struct ship
.use    point
.var    target: point
.var    shield: byte
.end

.var    counted: byte, racy
.var    fleet:   ship[3]
.var    grid:    byte[2][5]
.var    best:    word, saved
.var    name:    byte[3], saved

bytes:  .byte   1, -2, 'c'
words:  .word   1000, "A"
escapes: .text  "\n\r\t\0\\\"\'\xE9"
        .charmap "ÄÖ", 200
mapped: .text   "Ö\u00C4z"
        .charmap
filled: .fill   2, $AA
        .fill   1
        .align  16, $FF
aligned: .incbin "digits.bin", 2, 3
squares:
.repeat 4, i
        .byte   i * i
.end
        .assert aligned % 16 == 0, "not aligned: ", aligned

.data   preface
        .byte   1
.end

.data   story
        .text   "once"
ending: .text   "end"
.end

.macro  clamp value, most = 100
        cmp     value, most
        bls     @fine
        mov     value, most
@fine:
.end

.macro  twice instruction, operand
        instruction operand
        instruction operand
.end

.macro  count_down n
.if     n > 0
        expect  n, n
        count_down n - 1
.end
.end

.proc   double
FACTOR = 2
        mul     a, FACTOR
        ret
.end

.proc   halve
        shr     a, 1
        ret
.end

choices: .table double, halve

.macro  expect_data label, offset, wanted
        expect_byte [label+offset], wanted
.end

.main
        topic   "literals"
        expect  1_000, $03E8
        expect  0x2A + 0b11 + %100, 49
        expect  1.5, $0180
        expect  '*', 42

        topic   "operators"
        expect  2 + 3 * 4 - -1, 15
        expect  -7 / 2, -3
        expect  -7 % 4, -3
        expect  1 << 40 >> 38, 4
        expect  -8 >> 1, -4
        expect  6 & 3 | 8 ^ 1, 11
        expect  ~0 + !0 + +1, 1
        expect  (1 < 2) + (2 <= 2) + (1 > 2) + (1 >= 2) + (1 == 1) + (1 != 1), 3
        expect  1 && 0 || 1 ? 5 : 6, 5

        topic   "functions"
        expect  lo($1234), $34
        expect  hi($1234), $12
        expect  abs(-5), 5
        expect  min(3, 1, 2), 1
        expect  max(3, 1, 2), 3
        expect  sin(32), 181
        expect  cos(128), -256
        expect  atan(1, -1), 96
        expect  rgb(255, 128, 8), %0_11111_10000_00001
        expect  sizeof("four"), 4
        expect  defined(LIVES), 1
        expect  defined(PAD1) + defined(text_ink) + defined(ABSENT), 0

        topic   "names"
        expect  LIVES, 3
        expect  COIN, 77
        expect  double.FACTOR, 2
        text_at 3, 0                    ; the library keeps its own CELL_SIZE
        expect  y, $3006
next:   nop
        expect_byte [counted], 1
        MOV     A, 6
        Inc     a
        expect_byte a, 7

        topic   "enums"
        expect  NORTH + EAST * 16 + SOUTH * 256, $0210
        expect  WEST, 3
        expect  direction.count, 4
        expect  SMALL + MEDIUM, 9
        expect  SWORD + SHIELD + BOOTS, 15
        expect  item.count, 3

        topic   "variables"
        expect  sizeof(ship), 9
        expect  ship.target.y, 6
        expect  fleet.count, 3
        expect  grid - fleet, 27
        expect  sizeof(grid), 10
        lea     x, [best]
        expect  x, $5D00
        expect  name, $5D02
        mov     x, fleet + sizeof(ship)
        mov     [x+ship.shield], 9
        expect_data fleet, 17, 9

        topic   "data"
        expect_data bytes, 1, $FE
        expect  bytes.count, 3
        expect  [words], 1000
        expect  [words+2], 65
        expect  sizeof(escapes), 8
        expect_data escapes, 1, 13
        expect_data escapes, 7, $E9
        expect_data mapped, 0, 201
        expect_data mapped, 1, 200
        expect_data mapped, 2, 122
        expect_data filled, 1, $AA
        expect_data filled, 2, 0
        expect_data aligned, 0, '2'
        expect  sizeof(aligned), 3
        expect_data squares, 3, 9
        expect  preface, 0
        expect  story, 1
        load    grid, story, ending, sizeof(ending)
        expect_data grid, 2, 'd'

        topic   "macros"
        mov     a, 200
        clamp   a
        expect_byte a, 100
        clamp   a, 40
        twice   dec, a
        expect_byte a, 38
        count_down 2

        topic   "proofs"
        mov     x, [choices+2]
        call    x
        .targets choices
        expect_byte a, 19
        mov     x, double
        call    anywhere
        expect_byte a, 38
        jmp     finish
.end

.proc   anywhere
.allow  unproved
        jmp     x
.end
