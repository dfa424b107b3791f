; copy, fill and load.

        .include "../check.inc"

.var    buffer: byte[8]
.var    count: byte

source: .byte   1, 2, 3, 4

.data   first
        .byte   $11, $12, $13
.end

.data   second
        .fill   300, $20
marked: .byte   $21, $22, $23, $24
.end

.main
.repeat 2, set
        mov     f, set * ALL_FLAGS
        fill    buffer, $EE, 8
        copy    buffer + 1, source, 2
        expect_word [buffer], $01EE
        expect_word [buffer+2], $EE02

        ; With an n of 0 nothing happens, wherever the addresses point.
        copy    $8000, source, 0
        fill    $8000, 1, 0
        load    $8000, first, $F000, 0

        ; The registers that hold the operands stay as they were.
        mov     x, buffer
        mov     y, source
        mov     d, $0703
        copy    x, y, b
        expect_word [buffer+2], $EE03
        fill    x, a, b
        expect_word [buffer+2], $EE07
        load    x, first, 0, b
        expect_word [buffer], $1211
        expect_word [buffer+2], $EE13
        expect_word x, buffer
        expect_word y, source
        expect_word d, $0703

        ; A copy goes upward a byte at a time, so an overlap repeats.
        copy    buffer, source, 4
        copy    buffer + 2, buffer, 4
        expect_word [buffer+4], $0201
        expect_byte [buffer+6], $EE
        copy    buffer, source, 4
        copy    buffer, buffer + 1, 3
        expect_word [buffer], $0302
        expect_word [buffer+2], $0404

        ; The count is read once, before anything is written.
        mov     [count], 3
        fill    count - 1, 0, [count]
        expect_byte [count], 0

        ; A load reads from 16 * block + offset, up to the very end.
        load    buffer, second, marked, 4
        expect_word [buffer], $2221
        expect_word [buffer+2], $2423
        load    buffer, first, 16 * (second - first) + marked + 1, 1
        expect_byte [buffer], $22
        load    buffer, second + 18, 14, 1
        expect_byte [buffer], $23

        expect_flags set * ALL_FLAGS
.end

        ; Counts above 255, and a byte count above 127.
        fill    LAYER0, 7, 300
        expect_word [LAYER0+299], $0007
        copy    LAYER1, LAYER0, 299
        expect_word [LAYER1+298], $0007
        load    LAYER1, second, 0, 301
        expect_word [LAYER1+299], $2120
        mov     b, 200
        fill    LAYER0, 9, b
        expect_word [LAYER0+199], $0709

        ; The source wraps from the end of memory to its start.
        mov.b   [0], $5A
        copy    buffer, $FFFF, 2
        expect_word [buffer], $5A00

        ; Blocks reach the I/O registers too.
        copy    LAYER0_X, source, 4
        expect_word [LAYER0_Y], $0403
        copy    buffer, LAYER0_X, 2
        expect_word [buffer], $0201
        fill    LAYER0_X, 6, 2
        expect_word [LAYER0_X], $0606
        load    LAYER0_X, first, 0, 2
        expect_word [LAYER0_X], $1211
        pass
.end
