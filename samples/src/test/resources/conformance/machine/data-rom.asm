; An address in the data ROM does not wrap at 64 KiB.

        .include "../check.inc"

.var    buffer: word

.data   first
        .fill   $10000, 1
.end

.data   second
        .byte   2
.end

.main
        load    buffer + 0, first, $FFFF, 2
        expect_word [buffer], $0201
        pass
.end
