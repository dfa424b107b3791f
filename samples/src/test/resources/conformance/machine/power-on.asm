; The state at power-on.
;! frames 30

        .include "fresh.inc"

.main
        expect_fresh CAUSE_POWER
        expect_filled SAVED, 256, 0
        pass
.end
