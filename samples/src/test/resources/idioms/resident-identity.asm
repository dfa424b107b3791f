; A resident has a slot and a kind, and may reach sprites through a pointer.

        .include "stage.inc"

.proc   identify
        mov     a, [me.slot]
        add     a, [me.kind]
        ret
.end

.job    hero, resident
        call    identify
        mov     y, FREE_SPRITES
        mov     [y+spr.x], 42
        mov     [result], [FREE_SPRITES+spr.x]
        exit
.end
