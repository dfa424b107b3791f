; The watchdog leaves only the saved data.
;! frames 30

        .include "fresh.inc"

.main
        expect_reset CAUSE_WATCHDOG
@idle:  wait
        jmp     @idle
.end
