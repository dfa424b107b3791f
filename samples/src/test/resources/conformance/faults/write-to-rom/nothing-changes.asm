; The guilty instruction steps no register and sets no flag.
;! register x $8000
;! register y $1000
;! register f 4
.main
        mov     x, $8000
        mov     y, $1000
        mov.w   [y], 1
        mov     f, 4
        add.w   [x+], [y+]                  ;! fault write to ROM
@idle:  wait
        jmp     @idle
.end
