; lea reads nothing, but its operand is checked.

.job    culprit, sprite
.var    bytes: byte[32]
        mov     b, 32
        lea     x, [me.bytes+b]             ;! fault outside the work area
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
