; Byte 32.
;! memory $4C1F 1 0

.job    culprit, sprite
.var    bytes: byte[32]
        mov     b, 31
        mov     [me.bytes+b], 1
        inc     b
        mov     [me.bytes+b], 1             ;! fault outside the work area
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
