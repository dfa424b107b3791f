; A game with saved data. Each press of a scores. Its quick save was made in frame 125, in the middle of a turn, a system
; proc and a note, with jobs asleep and on standby and the timer running.

        .title  "Keeper"
        .saveid "Keeper: café 1"
        .include "../expect.asm"
        .include "std/pad.asm"
        .include "std/random.asm"
        .include "std/sound.asm"
        .include "std/text.asm"

.var    runs:  byte, saved
.var    total: word, saved
.var    ticks: word

.tune   theme, "@saw $ c8 e8 g8"

.interrupt timer
        inc     [ticks]
        reti
.end

.job    star, sprite
        mov     [spr.tile], 23
        mov     [spr.palette], 10
        mov     [spr.x], 8
        random_between 64, 240
        mov     [spr.y], d
@fly:   sleep   7
        add     [spr.x], 8
        jmp     @fly
.end

.proc   dawdle, system
@busy:  cmp     [FRAME], 127
        blo     @busy
        mov     [spr1.tile], 21
        ret
.end

.job    twins, sprite, sprites = 2
.var    top: word
        mov     [me.top], 48
        sleep   124
        spawn   star
        call    dawdle
        mov     [spr1.y], [me.top]
@rest:  yield
        jmp     @rest
.end

.job    scorer, resident
@frame: test    [pad1.pressed], PAD_A
        beq     @show
        inc     [total]
        spawn   star
@show:  print_byte 1, 1, [runs]
        print_number 6, 1, [total]
        print_number 13, 1, [ticks]
        yield
        jmp     @frame
.end

.main
        inc     [runs]
        mov     [TIMER], 1000
        spawn   sound_driver
        spawn   scorer
        spawn   twins
        play    theme
@frame: call    read_pads
        dispatch
        wait
        cmp     [FRAME], 139
        bne     @frame
        topic   "second run"
        expect_byte [runs], 2
        expect  [total], 3 + 3
        jmp     finish
.end
