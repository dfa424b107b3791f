; The last turn does not outlast its pass.

.job    culprit, sprite
        yield
        exit
.end

.main
        spawn   culprit
        dispatch
        mov     a, [me.kind]                ;! fault out of place
@idle:  wait
        jmp     @idle
.end
