; yield needs two bytes.

.job    culprit, sprite
.repeat 15
        push.b  1
.end
        yield                               ;! fault stack overflow
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
