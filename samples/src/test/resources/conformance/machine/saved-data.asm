; Saved data comes from the last run, and is there for the next.
;! saved $12 $34 $56
;! memory $5D00 $13 $34 $56 $00
;! memory $5DFF $99

        .include "../check.inc"

.main
        expect_word [SAVED], $3412
        expect_word [SAVED+2], $0056
        inc.b   [SAVED]
        mov.b   [SAVED+255], $99
        pass
.end
