; Another job cannot change class.

.job    actor, sprite
        exit
.end

.job    worker, resident
        exit
.end

.main
        spawn   actor
        become  worker, a                   ;! fault bad kind
@idle:  wait
        jmp     @idle
.end
