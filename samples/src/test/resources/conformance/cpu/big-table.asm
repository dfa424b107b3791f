; A table may have 256 entries, and its index is unsigned.

        .include "../check.inc"

entries:
.repeat 255
        .table  wrong
.end
        .table  right

.proc   wrong
        unreachable
.end

.proc   right
        pass
.end

.main
        mov     a, 255
        jmp     entries, a
.end
