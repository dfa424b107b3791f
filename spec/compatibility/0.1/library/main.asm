; The library's procs that need no sprite: numbers, text, pads, coins, jobs and sound.

        .include "../expect.asm"
        .include "std/angle.asm"
        .include "std/bignum.asm"
        .include "std/coin.asm"
        .include "std/jobs.asm"
        .include "std/pad.asm"
        .include "std/random.asm"
        .include "std/sound.asm"
        .include "std/text.asm"

.var    score: bignum
.var    other: bignum
.var    deck:  byte[4]
.var    demo:  pad_state

most:   bignum_data BIGNUM_MOST
lines:  .text   "two\nlines", 0

.tune   theme, "$ c1"
.effect ping, "c1"

.job    idler, sprite, group = 4
@idle:  yield
        jmp     @idle
.end

; Stands after a macro that may branch to the label.
.macro  expect_branch label, taken
        expect  0, taken
        jmp     @on
label:  expect  1, taken
@on:
.end

.proc   angles
        topic   "angles"
        mov     b, QUARTER_TURN / 2
        call    sine
        expect  d, 181
        mov     b, HALF_TURN
        call    cosine
        expect  d, -1.0
        mov     b, ANGLE_UP
        mov     x, 100
        call    offset_of
        expect  x, 0
        expect  y, -100
        mov     x, -50
        mov     y, 50
        call    angle_of
        expect_byte b, (ANGLE_DOWN + ANGLE_LEFT) / 2
        mov     x, 9
        mov     y, 0
        call    angle_of
        expect_byte b, ANGLE_RIGHT
        mov     x, 300
        mov     y, -400
        call    length_of
        expect  x, 500
        ret
.end

.proc   bignums
        topic   "bignums"
        bignum_set [score], 1_239_999
        bignum_add [score], 2
        expect  [score.high], 124
        expect  [score.low], 1
        bignum_copy [other], [score]
        bignum_sub [other], 10_002
        expect_carry 0
        expect  [other.low], 9999
        bignum_cmp [score], [most]
        expect_carry 1
        ret
.end

; The values follow from the manual's generator and a seed of 1.
.proc   chance
        topic   "chance"
        mov     [RANDOM], 1
        mov     d, 1000
        call    random_below
        expect  d, 758
        random_between -3, 4
        expect  d, 4
        unless_lucky 128, @unlucky
        expect_branch @unlucky, 0
        copy    deck, lines, 4
        mov     x, deck
        mov     d, 4
        call    shuffle
        expect_byte [deck+0], '\n'
        expect_byte [deck+1], 'o'
        expect_byte [deck+2], 't'
        expect_byte [deck+3], 'w'
        ret
.end

.proc   text
        print   0, 0, "to be erased"
        erase_rows
        print   1, 1, "print, erased"
        erase   6, 1, 8
        print_centred 3, "centred", 10
        print_number 1, 5, 1234
        print_byte 8, 5, 7, 3, 9, '0'
        print_hex 13, 5, $BEEF, 12
        print_bignum 19, 5, [score]
        mov     [text_ink], 7
        mov     a, 1
        mov     b, 7
        call    text_locate
        mov     x, -42
        call    text_signed
        add     y, CELL_SIZE
        mov     x, 56
        mov     a, '.'
        mov     b, 4
        call    text_number
        mov     b, '$'
        call    text_char
        mov     x, $1AB
        mov     b, 2
        call    text_hex
        mov     x, most
        mov     a, '*'
        mov     b, 10
        call    text_bignum
        text_at SCREEN_COLUMNS - 5, SCREEN_ROWS - 2
        mov     x, lines
        call    text_string
        ret
.end

.proc   jobs
        topic   "jobs"
        spawn   idler
        spawn   idler
        first_of idler
        expect_byte a, 16
        first_in 2
        expect_carry 1
        unless_fewer idler, 3, @full
        kill_all idler
@full:  first_in 4
        expect_carry 1
        ret
.end

.macro  expect_playing sound, playing
        mov     x, sound
        call    sound_playing
        expect_carry !playing
.end

.proc   sounds
        topic   "sounds"
        spawn   sound_driver
        play    theme
        mov     x, ping
        call    play_sound
        dispatch
        expect_byte [VOICE_VOLUME], 10
        expect_playing ping, 1
        call    stop_sound
        expect_playing ping, 0
        play    ping
        call    stop_effects
        expect_playing ping, 0
        call    tune_playing
        expect_carry 0
        call    stop_tune
        call    update_sound
        expect_byte [VOICE_VOLUME], 0
        ret
.end

; The recording has coins in frames 1 to 2 and 4, and holds right and p2.a from frame 1 to 4.
.proc   controls
        topic   "pads and coins"
        mov     [coins_per_credit], 2
        mov     [most_credits], 5
        call    next_frame
        expect  [pad1.pressed], PAD_RIGHT
        expect  [pad2.held], PAD_A
        mov     d, [pad1.held]
        call    pad_axes
        expect  x, 1
        expect  y, 0
        call    next_frame
        expect  [pad1.pressed], 0
        expect_byte [coins], 1
        unless_paid 1, @early
        expect_branch @early, 1
        call    next_frame
        call    next_frame
        expect_byte [credits], 1
        unless_paid 1, @unpaid
        expect_branch @unpaid, 0
        call    next_frame
        expect  [pad1.released], PAD_RIGHT

        topic   "repeats"
        expect  PAD_DELAY, 20
        expect  PAD_PERIOD, 5
        mov     [demo.delay], 3
        mov     [demo.period], 2
        mov     x, demo
.repeat 6, frame
        mov     d, PAD_UP
        call    pad_update
        expect  [demo.repeated], frame == 0 || frame == 3 || frame == 5 ? PAD_UP : 0
.end
        ret
.end

.proc   next_frame
        wait
        call    read_pads
        call    read_coin
        ret
.end

.main
        call    controls
        call    angles
        call    bignums
        call    chance
        call    text
        call    jobs
        call    sounds
        jmp     finish
.end
