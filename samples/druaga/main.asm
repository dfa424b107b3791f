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

VOICES = 8

; Nothing interrupts a job's turn, so a job that never gives way starves the watchdog.
.interrupt vblank
        mov     [WATCHDOG], 0
        test    [DIP], FREEZE_SWITCH
        bne     @hush
        call    update_sound
        reti
@hush:
.repeat VOICES, voice
        mov.b   [VOICE_VOLUME + voice * VOICE_SIZE], 0
.end
        reti
.end

.main
        mov     [WATCHDOG], 0
        test    [DIP], TEST_SWITCH
        beq     @game
        call    test_mode

@game:  call    check_high_scores
        call    start_residents
@frame: wait
        test    [DIP], TEST_SWITCH
        bne     @restart
        test    [DIP], FREEZE_SWITCH
        bne     @frame
        call    read_controls
        dispatch
        jmp     @frame
@restart:
        mov     [RESET], 0
.end
