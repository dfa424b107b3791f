; A word at the last address.

.main
        mov     x, $FFFF
        inc.w   [x]                         ;! fault write to ROM
@idle:  wait
        jmp     @idle
.end
