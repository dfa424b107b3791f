; An index does not wrap back into it.

.job    culprit, sprite
.var    bytes: byte[32]
        mov     d, $FFFF
        mov     a, [me.bytes+1+d]           ;! fault outside the work area
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
