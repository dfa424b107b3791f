; Writing RESET leaves only the saved data.
;! frames 30

        .include "fresh.inc"

.main
        expect_reset CAUSE_PROGRAM
        mov     [RESET], 0
        unreachable
.end
