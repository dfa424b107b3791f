; Jobs share an ending by a jump, and one leaves by become with things still pushed.

        .include "stage.inc"

.proc   fade
        sleep   2
        add     [result], 21
        exit
.end

.job    ghost, sprite
        jmp     fade
.end

.job    hero, sprite
        spawn   ghost
        push    x
        push    a
        become  ghost
.end
