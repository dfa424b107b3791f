; A turn may span 59 VBlanks, again and again, and any number while it feeds the watchdog.
;! frames 200

        .include "../check.inc"

.job    hog, resident
        await_frame 59
        yield
        await_frame 2 * 59
        yield
@fed:   mov     [WATCHDOG], 0
        cmp     [FRAME], 190
        bne     @fed
        exit
.end

.main
        spawn   hog
        dispatch
        dispatch
        dispatch
        expect_word [FRAME], 190
        pass
.end
