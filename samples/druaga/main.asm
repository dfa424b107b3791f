; Nightspire: a maze adventure of 60 floors, in homage to The Tower of Druaga.

        .title  "Nightspire"
        .saveid "nightspire"

        .include "std/animation.asm"
        .include "std/bignum.asm"
        .include "std/coin.asm"
        .include "std/jobs.asm"
        .include "std/pad.asm"
        .include "std/random.asm"
        .include "std/sound.asm"
        .include "std/sprite.asm"
        .include "std/text.asm"

        .include "jobs.asm"
        .include "player.asm"
        .include "deeds.asm"
        .include "art/sheets.asm"
        .include "sound/sounds.asm"
        .include "maze/cells.asm"
        .include "maze/builder.asm"
        .include "maze/painter.asm"
        .include "body.asm"
        .include "stage.asm"
        .include "hero/hero.asm"
        .include "foes/foes.asm"
        .include "floors/floors.asm"
        .include "cabinet/cabinet.asm"

.interrupt vblank
        mov     [WATCHDOG], 0
        call    update_sound
        reti
.end

.main
        call    start_residents
@frame: wait
        call    read_pads
        dispatch
        jmp     @frame
.end
