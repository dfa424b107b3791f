; What a macro can ask about its arguments, the parallel move, and 8.8 arithmetic.

        .include "../expect.asm"
        .include "std/bignum.asm"

.var    small: byte
.var    grid:  word[6]
.var    score: bignum

.data   story
ending: .byte   1
.end

.macro  describe value
        expect  is_constant(value), 0
        expect  is_known(value), 0
        expect  is_register(value), 0
        expect  is_memory(value), 1
        expect  is_string(value), 0
        expect  is_signed(value), 0
        expect  operand_size(value), 1
        expect  has_type(value, byte), 1
        expect  reads(value, d), 1
        expect  steps(value), 0
.end

.main
        topic   "fixed point"
        expect  mulq(0.5, 0.5), 64
        expect  divq(3.0, 2.0), 384
        expect  raw(1.5), 384

        topic   "arguments"
        describe [small+b]
        expect  in_data_rom(ending), 1
        expect  data_block(ending) == story, 1
        expect  room_at(grid + 2), 10

        topic   "moves"
        mov     x, 1
        mov     y, 2
        mov     [small], -3
        .move   x, y, y, x, d, signed([small])
        expect  x, 2
        expect  y, 1
        expect  d, -3

        topic   "bignums"
        bignum_set [score], 100
        bignum_add [score], -10
        expect  [score.low], 90
        bignum_add [score], 100_000
        expect  [score.low], 90
        expect  [score.high], 10
        jmp     finish
.end
