; Two paddles and a ball. Each ball publishes its place and ends with the rally, and the paddles share a temporary.

        .include "std/box.asm"
        .include "std/mover.asm"
        .include "std/text.asm"

BLOCK   = 1
PADDLES = 1                             ; a group
.enum   NOBODY, LEFT_PLAYER, RIGHT_PLAYER

.var    ball_y: word
.var    scorer: byte
.var    points: word[2]
.var    temp:   word

; In: d = the buttons
.proc   steer_paddle
        mov     [temp], [spr.y]
        test    d, PAD_UP
        beq     @down
        sub     [spr.y], 3
@down:  test    d, PAD_DOWN
        beq     @aim
        add     [spr.y], 3
@aim:   test    d, PAD_A
        beq     @limit
        mov     [spr.y], [ball_y]
@limit: cmp     [spr.y], 248
        blo     @done
        mov     [spr.y], [temp]
@done:  ret
.end

.macro  paddle column, pad
        mov     [spr.tile], BLOCK
        mov     [spr.x], column
        mov     [spr.y], column / 2
        set_box 0, 0, 8, 32
@frame: mov     d, [pad]
        call    steer_paddle
        yield
        jmp     @frame
.end

.job    left_paddle, sprite, group = PADDLES
.use    box
        paddle  16, PAD1
.end

.job    right_paddle, sprite, group = PADDLES
.use    box
        paddle  232, PAD2
.end

.job    ball, sprite
.use    mover
        mov     [spr.tile], BLOCK
        mov     [spr.x], 128
        mov     [spr.y], [RANDOM]
        and     [spr.y], 127
        set_box 0, 0, 8, 8
        mov     [me.dx], 3.0
        mov     [me.dy], 1.25
@fly:   yield
        call    move
        mov     [ball_y], [spr.y]
        cmp     [spr.y], 248
        blo     @bat
        neg     [me.dy]
@bat:   mov     b, PADDLES
        call    touching
        bcs     @out
        neg     [me.dx]
@out:   cmp     [spr.x], 256
        blo     @fly
        mov     [scorer], LEFT_PLAYER
        test    [me.dx]
        bpl     @gone
        mov     [scorer], RIGHT_PLAYER
@gone:  exit
.end

.job    referee, resident
@serve: mov     [scorer], NOBODY
        sleep   30
        spawn   ball
@rally: yield
        test    [scorer]
        beq     @rally
        mov     b, [scorer]
        dec     b
        shl     b, 1
        inc.w   [points+b]
        print_number 8, 1, [points], 3
        print_number 20, 1, [points+2], 3
        jmp     @serve
.end

.main
        spawn   left_paddle
        spawn   right_paddle
        spawn   referee
@frame: wait
        dispatch
        jmp     @frame
.end
