; A word check looks at both bytes.
;! exit 1
;! log got $12AB, wanted $13AB

        .include "../check.inc"

.main
        mov     x, $12AB
        expect_word x, $13AB
        pass
.end
