; A proc serves every job whose work area starts with its struct, however that is nested.

        .include "stage.inc"

.struct body
.var    mass: word
.end

.struct walker
.use    body
.var    pace: word
.end

.proc   weigh, system
.use    body
        add     [result], [me.mass]
        ret
.end

.proc   stride
.use    walker
        add     [spr.x], [me.pace]
        jmp     weigh
.end

.job    rock, sprite
.use    body
        mov     [me.mass], 2
        call    weigh
        exit
.end

.job    hero, sprite
.use    walker
        spawn   rock
        mov     [me.mass], 40
        call    stride
        exit
.end
