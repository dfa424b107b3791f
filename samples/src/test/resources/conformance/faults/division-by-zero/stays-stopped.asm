; Neither an interrupt nor the watchdog starts a stopped machine again.
;! frames 20
;! ends 0
;! memory $1000 1
.interrupt vblank
        inc.b   [$1000]
        reti
.end

.main
        inc.b   [$1000]
        mov     [WATCHDOG], 0
        div     a, b                        ;! fault division by zero
        inc.b   [$1000]
@idle:  wait
        jmp     @idle
.end
