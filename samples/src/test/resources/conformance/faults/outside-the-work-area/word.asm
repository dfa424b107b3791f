; A word at byte 31.

.job    culprit, sprite
.var    bytes: byte[32]
        mov     b, 31
        mov     x, [me.bytes+b]             ;! fault outside the work area
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
