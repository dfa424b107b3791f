; The guilty instruction steps no register.
;! register x $1000
.main
        mov     x, $1000
        spawn   [x+]                        ;! fault bad kind
@idle:  wait
        jmp     @idle
.end
