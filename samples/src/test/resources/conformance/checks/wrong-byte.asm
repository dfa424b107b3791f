; The checks themselves must be able to fail, or every other cartridge proves nothing.
;! exit 1
;! log got $0005, wanted $0006

        .include "../check.inc"

.main
        mov     a, 5
        expect_byte a, 6
        expect_byte a, 5                    ; never reached
        pass
.end
