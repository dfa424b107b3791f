; A counted loop is run to its end. Only an overrun in the last round alone is reported.
.var    cells: byte[8]
.var    _more: byte[8]

.main
        mov     b, 0
@up:    mov     [cells+b], 0            ;warning bounds: this reaches offset 8 of cells, which has 8 bytes
        inc     b
        cmp     b, 8
        bls     @up

        mov     x, cells
        mov     b, 9
@walk:  test    b
        beq     @exact
        mov.b   [x+], 0                 ;warning bounds: this reaches offset 8 of cells, which has 8 bytes
        dec     b
        jmp     @walk

@exact: mov     b, 0
@fits:  mov     [cells+b], 0
        inc     b
        cmp     b, 8
        blo     @fits

        mov     x, cells
        mov     b, 16
@both:  mov.b   [x+], 0
        dec     b
        bne     @both

        mov     x, cells
@span:  mov.b   [x+], 0
        cmp     x, _more + 1
        blo     @span

        mov     b, 0
@seek:  test    [cells+b]
        beq     @idle
        inc     b
        cmp     b, 9
        blo     @seek
@idle:  wait
        jmp     @idle
.end
