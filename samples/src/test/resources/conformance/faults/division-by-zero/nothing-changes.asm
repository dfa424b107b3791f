; The guilty instruction steps no register.
;! register x $1002
;! register d 77
.main
        mov     x, $1002
        mov     d, 77
        div     d, [-x]                     ;! fault division by zero
@idle:  wait
        jmp     @idle
.end
