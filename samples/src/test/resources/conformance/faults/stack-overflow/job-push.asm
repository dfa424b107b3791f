; The 17th byte of a job's stack is its neighbour's, and is not written.
;! memory $54FF $00 $11
;! slot 16

.job    culprit, sprite
.repeat 8
        push.w  $1111
.end
        push.b  $22                         ;! fault stack overflow
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
