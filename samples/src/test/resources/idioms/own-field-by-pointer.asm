; A job's own field changes through the pointer that find gave.

        .include "stage.inc"

.job    hero, sprite
.var    fuel: byte
        mov     [me.fuel], 42
        find    [me.slot]
@burn:  inc     [result]
        dec     [x+hero.fuel]
        test    [me.fuel]
        bne     @burn
        exit
.end
