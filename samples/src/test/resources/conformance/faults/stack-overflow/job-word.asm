; A word with room for only one of its bytes writes neither.
;! memory $54FF $00 $00 $11

.job    culprit, sprite
.repeat 15
        push.b  $11
.end
        push.w  $2222                       ;! fault stack overflow
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
