; A job with two slots cannot have three sprites.

.job    triple, sprite, sprites = 3
        exit
.end

.job    culprit, sprite, sprites = 2
        mov     a, triple
        become  a                           ;! fault bad kind
        exit
.end

.main
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
