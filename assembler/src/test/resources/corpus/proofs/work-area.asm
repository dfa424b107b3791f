.struct mover
.var    dx: word
.end

.proc   drift
.use    mover
        add     [spr.x], [me.dx]
        ret
.end

.job    fits, sprite
.use    mover
.var    _rest: byte[30]
        call    drift
        mov.w   [me+30], 0
        mov.w   [me+31], 0              ;error work-area: reaches offset 32
        mov     [spr1.x], 0             ;error work-area: fits has only 1 sprite
        exit
.end

.job    too_big, sprite                 ;error work-area: take 33 bytes
.var    _rest: byte[32]
.var    last: byte
        inc     [me.last]
        exit
.end

.job    shifted, sprite
.var    _first: byte
.use    mover
        call    drift                   ;error work-area: has dx at offset 1, not 0
        exit
.end

.job    stranger, sprite
        call    drift                   ;error work-area: has no field mover.dx
        exit
.end

.job    clerk, resident
        mov     a, [me.slot]
        call    drift                   ;error work-area: clerk is a resident job
        exit
.end

.main
@frame: call    drift                   ;error work-area: main is not a job
        jmp     @frame
.end
