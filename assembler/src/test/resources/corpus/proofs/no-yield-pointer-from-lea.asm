.job    reader, resident
        lea     x, [VBLANK]
@blank: test.b  [x]
        bne     @blank
        exit
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
