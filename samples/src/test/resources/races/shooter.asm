; A ship, shots and foes. Each life is a new job, foes print and score for themselves, and a game kills all and restarts.

        .include "std/bignum.asm"
        .include "std/box.asm"
        .include "std/mover.asm"
        .include "std/pad.asm"
        .include "std/text.asm"

BLOCK = 1
FOES  = 1                               ; groups
SHOTS = 2
SHIPS = 4
WAVES = 8

.var    score:  bignum
.var    lives:  byte
.var    alive:  byte
.var    ship_x: word
.var    start:  word

.job    shot, sprite, group = SHOTS
.use    mover
        mov     [spr.tile], '!'
        set_box 2, 0, 4, 8
        mov     [me.dy], -4.0
@fly:   yield
        call    move
        test    [spr.y]
        bpl     @fly
        exit
.end

.job    ship, sprite, group = SHIPS
.use    mover
        mov     [spr.tile], 'A'
        mov     [spr.x], 124
        mov     [spr.y], 230
        set_box 0, 0, 8, 8
@frame: yield
        mov     d, [pad1.held]
        call    pad_axes
        add     [spr.x], x
        mov     [ship_x], [spr.x]
        test    [pad1.pressed], PAD_A | PAD_B
        beq     @hit
        spawn   shot
        mov     [y+spr.x], [spr.x]
        mov     [y+spr.y], [spr.y]
@hit:   mov     b, FOES
        call    touching
        bcs     @frame
        mov     [alive], 0
        exit
.end

; Only a foe that is low enough goes for the ship.
.proc   home_in
.var    gap: word
        mov     [gap], [ship_x]
        sub     [gap], [spr.x]
        mov     [start], [spr.x]
        cmp     [spr.y], 100
        blo     @done
        mov     d, [gap]
        sar     d, 4
        add     d, [start]
        mov     [spr.x], d
@done:  ret
.end

.job    foe, sprite, group = FOES
.use    mover
        mov     [spr.tile], BLOCK
        mov     [spr.x], [RANDOM]
        and     [spr.x], 255
        set_box 0, 0, 8, 8
        mov     [me.dy], 1.5
@fall:  yield
        call    move
        call    home_in
        mov     b, SHOTS
        call    touching
        bcc     @shot
        cmp     [spr.y], 256
        blo     @fall
        exit
@shot:  kill    a
        bignum_add [score], 100
        print_bignum 1, 1, [score]
        exit
.end

.job    wave, resident, group = WAVES
@more:  sleep   25
        spawn   foe
        jmp     @more
.end

.job    game, resident
@title: print_centred 15, "PRESS A"
@wait:  yield
        test    [pad1.pressed], PAD_A
        beq     @wait
        erase_rows 15, 1
        bignum_set [score], 0
        mov     [lives], 3
@life:  print_byte 30, 1, [lives], 1
        mov     [alive], 1
        spawn   ship
        spawn   wave
@play:  yield
        test    [alive]
        bne     @play
        sleep   30
        kill    group FOES | SHOTS | WAVES
        dec     [lives]
        bne     @life
        jmp     @title
.end

.main
        spawn   game
@frame: wait
        call    read_pads
        dispatch
        jmp     @frame
.end
