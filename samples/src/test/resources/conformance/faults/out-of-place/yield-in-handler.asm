; A handler between turns is in no turn.

.interrupt vblank
        yield                               ;! fault out of place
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
