; div of a word, which is left as it was.
;! memory $1000 $34 $12

.main
        mov.w   [$1000], $1234
        div     [$1000], x                  ;! fault division by zero
@idle:  wait
        jmp     @idle
.end
