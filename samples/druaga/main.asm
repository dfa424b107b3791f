; Nightspire: a maze adventure of 60 floors, in homage to The Tower of Druaga.

        .title  "Nightspire"
        .saveid "nightspire"
        .control COIN, "coin"
        .control PAD_START, "start"
        .control PAD_UP | PAD_DOWN | PAD_LEFT | PAD_RIGHT, "walk"
        .control PAD_A, "sword"
        .control PAD_START, "2 players", player = 2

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

; For playtest: the boots count most, since they halve every walk. Then come the floor, a living hero and the key.
; The demo has no lives, so it does not count.
        .progress [player.lives] > 0 && [player.boots] == BOOTS
        .progress [player.floor] * ([player.lives] > 0), [playing] && [hero.hp] > 0, [hero.has_key]
        .position [hero.x] / CELL_PITCH, [hero.y] / CELL_PITCH

VOICES = 8

; Nothing interrupts a job's turn, so a job that never yields starves the watchdog.
.interrupt vblank
        mov     [WATCHDOG], 0
        if [DIP] & FREEZE_SWITCH
.repeat VOICES, voice
            mov.b   [VOICE_VOLUME + voice * VOICE_SIZE], 0
.end
        else
            call    update_sound
        end
        reti
.end

.main
        mov     [WATCHDOG], 0
        call    test_mode if [DIP] & TEST_SWITCH

        call    check_high_scores
        call    start_residents
        loop
            wait
            break if [DIP] & TEST_SWITCH
            continue if [DIP] & FREEZE_SWITCH
            call    read_controls
            dispatch
        end
        mov     [RESET], 0
.end
