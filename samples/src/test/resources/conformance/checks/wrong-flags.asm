; A flag check sees the flags from before it, not its own.
;! exit 1
;! log got $0001, wanted $0004

        .include "../check.inc"

.main
        sec
        expect_flags Z
        pass
.end
