; A walk with next, whose slot is kept across a yield.

        .include "stage.inc"

.job    coin, sprite
.var    worth: word
        mov     [me.worth], 21
@idle:  yield
        jmp     @idle
.end

.job    hero, resident
        spawn   coin
        spawn   coin
        sleep   2
        mov     a, NO_SLOT
@walk:  next    coin
        bcs     @done
        add     [result], [x+coin.worth]
        push    a
        yield
        pop     a
        jmp     @walk
@done:  exit
.end
