; A game-like load that never waits: 64 jobs of four kinds move, animate and look for collisions.

JOBS_PER_KIND = 16
REACH         = 12
SCREEN_MASK   = 255

.var    hits: word

.struct mover
.var    dx: word
.var    dy: word
.var    age: byte
.end

.proc   launch
.use    mover
        movu    [spr.x], [RANDOM]
        movu    [spr.y], [RANDOM]
        mov     [me.dx], 1
        mov     [me.dy], -2
        ret
.end

.proc   move
.use    mover
        add     [spr.x], [me.dx]
        and     [spr.x], SCREEN_MASK
        add     [spr.y], [me.dy]
        and     [spr.y], SCREEN_MASK
        inc     [me.age]
        ret
.end

; Sets C if the sprite at y is within reach of this job's.
.proc   touches
.use    mover
        mov     d, [y+spr.x]
        sub     d, [spr.x]
        add     d, REACH
        cmp     d, 2 * REACH
        bhs     @done
        mov     d, [y+spr.y]
        sub     d, [spr.y]
        add     d, REACH
        cmp     d, 2 * REACH
@done:  ret
.end

.job    hunter, sprite
.use    mover
        call    launch
@hunt:  call    move
        mov     a, NO_SLOT
@walk:  next    prey
        bcs     @rest
        push    a
        call    touches
        pop     a
        bcc     @walk
        inc     [hits]
        jmp     @walk
@rest:  yield
        jmp     @hunt
.end

.job    prey, sprite
.use    mover
        call    launch
@flee:  call    move
        cmp.b   [RANDOM], 16
        bhs     @rest
        xchg    [me.dx], [me.dy]
        neg     [me.dx]
@rest:  yield
        jmp     @flee
.end

.job    flicker, sprite
.use    mover
        call    launch
@show:  call    move
        mov     b, [me.age]
        shr     b, 2
        and     b, 3
        movu    [spr.tile], [pictures+b]
        yield
        jmp     @show
.end

.job    scanner, sprite
.use    mover
        call    launch
@look:  call    move
        mov     d, [spr.y]
        shr     d, 3
        mul     d, LAYER_ROW
        lea     x, [LAYER0+d]
        mov     b, 16
@cell:  test.w  [x+]
        bne     @rest
        dec     b
        bne     @cell
@rest:  yield
        jmp     @look
.end

pictures:
        .text   "-+x*"

.main
        mov     b, JOBS_PER_KIND
@more:  spawn   hunter
        spawn   prey
        spawn   flicker
        spawn   scanner
        dec     b
        bne     @more
@pass:  dispatch
        jmp     @pass
.end
