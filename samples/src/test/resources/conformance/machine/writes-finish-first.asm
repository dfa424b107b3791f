; An instruction finishes all its writes before RESET or DEBUG_EXIT acts.
;! log A
;! exit 3
;! memory $5F20 3
.main
        test    [RESET_CAUSE]
        bne     @warm
        fill    RESET, 'A', 4               ; ends at DEBUG_OUT
@warm:  fill    DEBUG_EXIT, 3, 2            ; ends at JOB_PAUSE
@idle:  wait
        jmp     @idle
.end
