; A work area holds the address of a proc.

        .include "stage.inc"

.proc   cheer
        yield
        mov     [result], 42
        ret
.end

.proc   sulk
        ret
.end

.job    hero, sprite
.var    mood: word
        mov     [me.mood], sulk
        call    [me.mood]
        .targets cheer, sulk
        mov     [me.mood], cheer
        call    [me.mood]
        .targets cheer, sulk
        exit
.end
