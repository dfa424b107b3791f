; Register f, and the instructions that only change it.

        .include "../check.inc"

.main
        ; Only five bits exist.
        mov     f, $FF
        mov     a, f
        expect_byte a, MASK|ALL_FLAGS
        push.b  $E5
        pop     f
        expect_flags Z|C
        push    f
        pop     b
        expect_byte b, Z|C

        ; Each of these changes one bit.
        mov     f, 0
        sec
        expect_flags C
        di
        expect_flags MASK|C
        mov     f, MASK|ALL_FLAGS
        clc
        expect_flags MASK|N|Z|V
        ei
        expect_flags N|Z|V

        ; Arithmetic leaves the mask alone.
        di
        mov     a, $FF
        add     a, 1
        expect_flags MASK|Z|C

        ; These change nothing.
.repeat 2, set
        mov     f, set * ALL_FLAGS
        mov     d, $1234
        nop
        brk
        expect_flags set * ALL_FLAGS
        expect_word d, $1234
.end
        pass
.end
