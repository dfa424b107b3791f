; The operands of a job: me and spr, in each of their modes.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

AREA = WORK_AREAS + 32 * (20 - 16)
SPRITE = SPRITES + SPRITE_BYTES * (20 - 16)

.job    actor, sprite, id = $A7, sprites = 3
.var    bytes: byte[32]
        expect_byte [me.slot], 20
        expect_byte [me.kind], $A7
.repeat 32, n
        mov     [me.bytes+n], n + 1
        expect_byte [AREA+n], n + 1
.end
        mov     x, [me.bytes+30]
        expect_word x, $201F
        add.w   [me.bytes+30], $0101
        expect_word [AREA+30], $2120
        mov     d, $0204
        expect_byte [me.bytes+a], 3
        expect_byte [me.bytes+1+b], 6
        mov     d, 28
        mov.w   [me.bytes+2+d], $ABCD
        expect_word [AREA+30], $ABCD
        lea     x, [me.bytes+31]
        expect_word x, AREA + 31
        lea     x, [me.bytes+b]
        expect_word x, AREA + 28

        ; The longer form of a constant offset, which the assembler has no use for.
        .byte   $02, $50, $5A, 4            ; mov a, [me+4]
        expect_byte a, 5

        mov     [spr.x], $0201
        mov     [spr.y], $0403
        mov     [spr.tile], $0605
        mov     [spr.palette], 7
        mov     [spr.flip], 8
        mov     [spr.size], 9
        mov     [spr.depth], 10
        mov     [spr.scroll], 11
        mov     [spr.hidden], 12
.repeat SPRITE_BYTES, n
        expect_byte [SPRITE+n], n + 1
.end
        mov     [spr1.hidden], 13
        expect_byte [SPRITE+23], 13
        mov     [spr2.x], 14
        expect_word [SPRITE+24], 14
        lea     y, [spr1.x]
        expect_word y, SPRITE + SPRITE_BYTES
        expect_byte [y+spr.hidden], 13
        mark    1
        exit
.end

.job    worker, resident, id = $FF
        expect_byte [me.slot], 9
        expect_byte [me.kind], $FF
        mark    2
        exit
.end

.main
        spawn   actor, 20
        spawn   worker, 9
        dispatch
        expect_order $21, $12
        pass
.end
