; The reset button leaves only the saved data.
;! frames 30
;! input 5 reset

        .include "fresh.inc"

.main
        expect_reset CAUSE_BUTTON
@idle:  wait
        jmp     @idle
.end
