; A pass is open between its turns too.

.interrupt vblank
        dispatch                            ;! fault out of place
        reti
.end

.job    culprit, sprite
@spin:  test    [FRAME]
        beq     @spin
        yield
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
