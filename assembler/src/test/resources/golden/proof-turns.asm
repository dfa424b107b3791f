.var    flag: byte
.var    other: byte

.struct mover
.var    dx: word
.end

.proc   await
@wait:  test    [other]
        bne     @done
        test    [flag]
        beq     @wait
@done:  ret
.end

.proc   pause
        call    await
        ret
.end

.proc   mask
        di
        ret
.end

.proc   drift
.use    mover
        add     [spr.x], [me.dx]
        ret
.end

.proc   move
        call    drift
        ret
.end

.job    waiter, resident
        call    pause
        exit
.end

.job    spinner, resident
@spin:  jmp     @spin
.end

.job    idler, resident
@idle:  wait
        jmp     @idle
.end

.job    tick, resident
        become  tock
.end

.job    tock, resident
        become  tick
.end

.job    masker, resident
        call    mask
        exit
.end

.job    ticker, resident
        wait    timer
        exit
.end

.job    mover_of_sp, resident
        sub     sp, 1
        exit
.end

.job    nested, resident
        dispatch
        exit
.end

.job    stranger, sprite
        call    move
        mov     [spr2.x], 0
        exit
.end

.job    too_big, sprite
.var    _fits: byte[32]
.var    _first: byte
.var    _second: byte
        exit
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
