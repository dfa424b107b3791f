; next and find.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.job    worker, resident
        idle
.end

.job    red, sprite, group = 2
        idle
.end

.job    blue, sprite, group = 12
        idle
.end

.main
        mov     a, NO_SLOT
        next
        expect_result NO_SLOT
        spawn   red, 79
        spawn   worker, 0
        spawn   blue, 40
        dispatch
        spawn   red, 16                     ; standby jobs count

        ; A walk goes by slot in either order.
        mov     a, NO_SLOT
        next
        expect_result 0
        next
        expect_result 16
        next
        expect_result 40
        next
        expect_result 79
        next
        expect_result NO_SLOT

        next    red
        expect_result 16
        next    red
        expect_result 79
        next    red
        expect_result NO_SLOT

        next    group 6
        expect_result 16
        next    group 6
        expect_result 40
        next    group 4
        expect_result NO_SLOT
        next    group 0
        expect_result NO_SLOT

        ; It may start anywhere. Only $FF starts from the bottom.
        mov     a, 17
        next
        expect_result 40
        mov     a, $FE
        next
        expect_result NO_SLOT
        mov     b, 99
        next    b
        expect_result NO_SLOT

        find    40
        expect_result 40
        find    0
        expect_result 0
        find    41
        expect_result NO_SLOT
        find    16
        expect_result 16
        find    80
        expect_result NO_SLOT

        ; b and the other flags are unchanged.
.repeat 2, set
        mov     d, $FF5A
        mov     f, set * ALL_FLAGS
        next
        next    red
        next    group 4
        find    79
        expect_flags set * (N|Z|V)
        next
        expect_flags set * (N|Z|V) + C
        expect_byte b, $5A
.end

        ; Killing during a walk is safe.
        mov     a, NO_SLOT
@walk:  next
        bcs     @done
        mark    1
        kill    a
        jmp     @walk
@done:  expect_trail $1111
        next
        expect_result NO_SLOT
        pass
.end
