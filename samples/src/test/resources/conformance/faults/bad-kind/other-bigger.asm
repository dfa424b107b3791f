; Another job cannot outgrow its slots.

.job    actor, sprite
        exit
.end

.job    triple, sprite, sprites = 3
        exit
.end

.main
        spawn   actor
        become  triple, a                   ;! fault bad kind
@idle:  wait
        jmp     @idle
.end
