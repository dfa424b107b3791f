; What each instruction costs. Branches, interrupts and jobs are timed in their own cartridges.

        .include "../check.inc"

.data   block
        .fill   16, 0
.end

.main
        mov     x, $1000
        mov     y, $1400

        ; The manual's examples, and the clock itself.
        start_clock
        expect_cycles 0
        start_clock
        mov     a, 5
        expect_cycles 3
        start_clock
        push    x
        expect_cycles 4
        start_clock
        pop     x
        expect_cycles 4
        start_clock
        copy    x, y, 10
        expect_cycles 24

        ; Each operand mode: its bytes, and the memory that it reads.
        start_clock
        mov     a, 63
        expect_cycles 3
        start_clock
        mov     a, 64
        expect_cycles 4
        start_clock
        mov     a, -16
        expect_cycles 3
        start_clock
        mov     d, -17
        expect_cycles 5
        start_clock
        mov     d, 255
        expect_cycles 4
        start_clock
        mov     d, 256
        expect_cycles 5
        start_clock
        mov     a, b
        expect_cycles 3
        start_clock
        mov     a, f
        expect_cycles 3
        start_clock
        mov     a, [$07FF]
        expect_cycles 5
        start_clock
        mov     a, [$0800]
        expect_cycles 6
        start_clock
        mov     d, [$0800]
        expect_cycles 7
        start_clock
        mov     a, [DIP]
        expect_cycles 5
        start_clock
        mov     a, [x+31]
        expect_cycles 4
        start_clock
        mov     a, [y+32]
        expect_cycles 5
        start_clock
        mov     a, [x-128]
        expect_cycles 5
        start_clock
        mov     a, [y+128]
        expect_cycles 6
        start_clock
        mov     a, [sp]
        expect_cycles 5
        start_clock
        mov     a, [sp+200]
        expect_cycles 6
        start_clock
        mov     a, [x+]
        expect_cycles 4
        start_clock
        mov     d, [-y]
        expect_cycles 5
        start_clock
        mov     a, [x+b]
        expect_cycles 4
        start_clock
        mov     a, [y+d]
        expect_cycles 4
        start_clock
        mov     a, [x+1+a]
        expect_cycles 6
        start_clock
        mov     a, [$1000+b]
        expect_cycles 6

        ; Moves.
        start_clock
        mov     [x], a
        expect_cycles 4
        start_clock
        mov.w   [x], [y]
        expect_cycles 7
        start_clock
        xchg    a, b
        expect_cycles 3
        start_clock
        xchg.b  [x], [y]
        expect_cycles 7
        start_clock
        xchg.w  [x], [y]
        expect_cycles 11
        start_clock
        push    a
        expect_cycles 3
        start_clock
        pop     a
        expect_cycles 3
        start_clock
        push.b  [x]
        expect_cycles 4
        start_clock
        pop.b   [x]
        expect_cycles 4
        start_clock
        push.w  [x]
        expect_cycles 6
        start_clock
        pop.w   [x]
        expect_cycles 6
        start_clock
        movu    d, b
        expect_cycles 3
        start_clock
        movu    [x], [y]
        expect_cycles 6
        start_clock
        movs    d, b
        expect_cycles 3
        start_clock
        movs    [x], [y]
        expect_cycles 6
        start_clock
        lea     d, [x+4]
        expect_cycles 3
        start_clock
        lea     [y], [x+40]
        expect_cycles 6

        ; Blocks: two cycles for a byte copied or loaded, one for a byte filled.
        start_clock
        copy    x, y, 0
        expect_cycles 4
        start_clock
        copy    x, y, 300
        expect_cycles 606
        start_clock
        fill    x, 0, 0
        expect_cycles 4
        start_clock
        fill    x, 0, 10
        expect_cycles 14
        start_clock
        fill    x, [y], 300
        expect_cycles 307
        start_clock
        load    x, block, 0, 0
        expect_cycles 5
        start_clock
        load    x, block, 0, 10
        expect_cycles 25

        ; Arithmetic, logic and shifts: in registers, then in memory at each size.
        start_clock
        add     a, b
        expect_cycles 3
        start_clock
        add     d, 1
        expect_cycles 3
        start_clock
        add.b   [x], [y]
        expect_cycles 6
        start_clock
        add.w   [x], [y]
        expect_cycles 9
        start_clock
        adc     a, b
        expect_cycles 3
        start_clock
        adc     d, 1
        expect_cycles 3
        start_clock
        adc.b   [x], [y]
        expect_cycles 6
        start_clock
        adc.w   [x], [y]
        expect_cycles 9
        start_clock
        sub     a, b
        expect_cycles 3
        start_clock
        sub     d, 1
        expect_cycles 3
        start_clock
        sub.b   [x], [y]
        expect_cycles 6
        start_clock
        sub.w   [x], [y]
        expect_cycles 9
        start_clock
        sbc     a, b
        expect_cycles 3
        start_clock
        sbc     d, 1
        expect_cycles 3
        start_clock
        sbc.b   [x], [y]
        expect_cycles 6
        start_clock
        sbc.w   [x], [y]
        expect_cycles 9
        start_clock
        and     a, b
        expect_cycles 3
        start_clock
        and     d, 1
        expect_cycles 3
        start_clock
        and.b   [x], [y]
        expect_cycles 6
        start_clock
        and.w   [x], [y]
        expect_cycles 9
        start_clock
        or      a, b
        expect_cycles 3
        start_clock
        or      d, 1
        expect_cycles 3
        start_clock
        or.b    [x], [y]
        expect_cycles 6
        start_clock
        or.w    [x], [y]
        expect_cycles 9
        start_clock
        xor     a, b
        expect_cycles 3
        start_clock
        xor     d, 1
        expect_cycles 3
        start_clock
        xor.b   [x], [y]
        expect_cycles 6
        start_clock
        xor.w   [x], [y]
        expect_cycles 9
        start_clock
        mul     a, b
        expect_cycles 11
        start_clock
        mul     d, 1
        expect_cycles 11
        start_clock
        mul.b   [x], [y]
        expect_cycles 14
        start_clock
        mul.w   [x], [y]
        expect_cycles 17
        start_clock
        cmp     a, b
        expect_cycles 3
        start_clock
        cmp     d, 1
        expect_cycles 3
        start_clock
        cmp.b   [x], [y]
        expect_cycles 5
        start_clock
        cmp.w   [x], [y]
        expect_cycles 7
        start_clock
        test    a, b
        expect_cycles 3
        start_clock
        test    d, 1
        expect_cycles 3
        start_clock
        test.b  [x], [y]
        expect_cycles 5
        start_clock
        test.w  [x], [y]
        expect_cycles 7
        start_clock
        div     a, 3
        expect_cycles 19
        start_clock
        div     d, 3
        expect_cycles 19
        start_clock
        div.b   [x], 3
        expect_cycles 21
        start_clock
        div.w   [x], 3
        expect_cycles 23
        start_clock
        mod     a, 3
        expect_cycles 19
        start_clock
        mod     d, 3
        expect_cycles 19
        start_clock
        mod.b   [x], 3
        expect_cycles 21
        start_clock
        mod.w   [x], 3
        expect_cycles 23
        start_clock
        mulq    d, y
        expect_cycles 11
        start_clock
        mulq    [x], [y]
        expect_cycles 17
        start_clock
        neg     a
        expect_cycles 2
        start_clock
        neg     d
        expect_cycles 2
        start_clock
        neg.b   [x]
        expect_cycles 4
        start_clock
        neg.w   [x]
        expect_cycles 6
        start_clock
        inc     a
        expect_cycles 2
        start_clock
        inc     d
        expect_cycles 2
        start_clock
        inc.b   [x]
        expect_cycles 4
        start_clock
        inc.w   [x]
        expect_cycles 6
        start_clock
        dec     a
        expect_cycles 2
        start_clock
        dec     d
        expect_cycles 2
        start_clock
        dec.b   [x]
        expect_cycles 4
        start_clock
        dec.w   [x]
        expect_cycles 6
        start_clock
        not     a
        expect_cycles 2
        start_clock
        not     d
        expect_cycles 2
        start_clock
        not.b   [x]
        expect_cycles 4
        start_clock
        not.w   [x]
        expect_cycles 6
        start_clock
        rol     a
        expect_cycles 2
        start_clock
        rol     d
        expect_cycles 2
        start_clock
        rol.b   [x]
        expect_cycles 4
        start_clock
        rol.w   [x]
        expect_cycles 6
        start_clock
        ror     a
        expect_cycles 2
        start_clock
        ror     d
        expect_cycles 2
        start_clock
        ror.b   [x]
        expect_cycles 4
        start_clock
        ror.w   [x]
        expect_cycles 6
        start_clock
        test    a
        expect_cycles 2
        start_clock
        test    d
        expect_cycles 2
        start_clock
        test.b  [x]
        expect_cycles 3
        start_clock
        test.w  [x]
        expect_cycles 4
        start_clock
        shl     a, 1
        expect_cycles 3
        start_clock
        shl     d, 15
        expect_cycles 3
        start_clock
        shl.b   [x], [y]
        expect_cycles 6
        start_clock
        shl.w   [x], [y]
        expect_cycles 8
        start_clock
        shr     a, 1
        expect_cycles 3
        start_clock
        shr     d, 15
        expect_cycles 3
        start_clock
        shr.b   [x], [y]
        expect_cycles 6
        start_clock
        shr.w   [x], [y]
        expect_cycles 8
        start_clock
        sar     a, 1
        expect_cycles 3
        start_clock
        sar     d, 15
        expect_cycles 3
        start_clock
        sar.b   [x], [y]
        expect_cycles 6
        start_clock
        sar.w   [x], [y]
        expect_cycles 8

        ; System instructions.
        start_clock
        nop
        expect_cycles 1
        start_clock
        brk
        expect_cycles 1
        start_clock
        sec
        expect_cycles 1
        start_clock
        clc
        expect_cycles 1
        start_clock
        di
        expect_cycles 1
        start_clock
        ei
        expect_cycles 1

        ; A count in memory is read like any operand.
        mov.w   [y], 3
        start_clock
        fill.b  x, 0, [y]
        expect_cycles 4 + 1 + 3
        start_clock
        copy.w  x, x, [y]
        expect_cycles 4 + 2 + 6
        start_clock
        load.b  x, block, 0, [y]
        expect_cycles 5 + 1 + 6

        ; Jumps and calls. ret costs 3.
        start_clock
        call    leaf
        expect_cycles 5 + 3
        mov     x, leaf
        start_clock
        call    x
        expect_cycles 4 + 3
        mov     [y], x
        start_clock
        call    [y]
        expect_cycles 6 + 3
        mov     a, 0
        start_clock
        call    leaves, a
        expect_cycles 9 + 3
        start_clock
        call    system_leaf
        expect_cycles 5 + 1 + 3
        mov     x, @by_register
        start_clock
        jmp     x
@by_register:
        expect_cycles 2
        mov.w   [y], @by_memory
        start_clock
        jmp     [y]
@by_memory:
        expect_cycles 4
        start_clock
        jmp     @places, a
@places:
        .table  @by_table
@by_table:
        expect_cycles 7
        pass
.end

leaves: .table  leaf

.proc   leaf
        ret
.end

.proc   system_leaf, system
        ret
.end
