; An operand's fault comes before the operation's.

.main
        mov     x, $8000
        div     [x], a                      ;! fault write to ROM
@idle:  wait
        jmp     @idle
.end
