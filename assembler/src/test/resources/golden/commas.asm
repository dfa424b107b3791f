.job    foo sprite
        mov     a b
        mov     a, 300
        exit
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
