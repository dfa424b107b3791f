; A constant can make a byte of a register, or all of it, not matter.
.macro  with_lost_a operation, constant
        yield
        mov     b, 1
        operation d, constant
        mov     [spr.x], d
.end

.macro  with_lost_b operation, constant
        yield
        mov     a, 1
        operation d, constant
        mov     [spr.x], d
.end

.macro  with_lost operation, register, constant
        yield
        operation register, constant
        test    register
.end

.job    correct, sprite
        with_lost_a and, $00FF
        with_lost_a and, 7
        with_lost_a or, $FF00
        with_lost_a mul, 512
        with_lost_a mod, 16
        with_lost_a shl, 8
        with_lost_a shl, 11
        with_lost_b and, $F000
        with_lost_b or, $01FF
        with_lost_b div, 256
        with_lost_b shr, 8
        with_lost_b sar, 15
        with_lost and, x, 0
        with_lost or, a, $FF
        with_lost or, y, -1
        with_lost mul, b, 0
        with_lost shl, a, 8
        with_lost shr, x, 16
        yield
        mov     b, 1
        mov     x, d
        and     x, $FF
        test    d, $80
        shl     d, 9
        bcs     @done
@done:  exit
.end

.job    wrong, sprite
        mov     b, 1
        and     d, $01FF                ;error lost-register: a, the high byte of d, is lost
        yield
        mov     b, 1
        or      d, $7F00                ;error lost-register: a, the high byte of d, is lost
        yield
        mov     b, 1
        shl     d, 7                    ;error lost-register: a, the high byte of d, is lost
        yield
        mov     b, 1
        mod     d, 10                   ;error lost-register: a, the high byte of d, is lost
        yield
        mov     a, 1
        shl     d, 8                    ;error lost-register: b, the low byte of d, is lost
        yield
        sar     a, 8                    ;error lost-register: a is lost
        yield
        mov     b, 1
        shl     d, 8
        bcs     @done                   ;error lost-register: flag C is lost
@done:  exit
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
