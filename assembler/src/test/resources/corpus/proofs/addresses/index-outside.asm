.struct gun
.var    ammo: byte[3]
.var    heat: byte
.end
.struct ship
.var    name: byte[4]
.var    gun: gun
.var    score: word
.end
.var    words: word[4]
.var    table: byte[4]
.var    player: ship
.var    fleet: ship[3]
speeds: .byte   1, 2, 3
moves:  .table  left, right

.proc   left
        ret
.end
.proc   right
        ret
.end
.proc   put
        mov     [table+b], 0
        ret
.end

.job    snake, sprite
.var    trail: byte[4]
.var    hp: byte
        mov     [me.trail+4], 1         ;warning bounds: offset 4 of me.trail, which has 4 bytes
        mov     [me.hp-1], 1            ;warning bounds: 1 byte before the start of me.hp
        mov     d, [me.trail+3]         ;warning bounds: offset 4 of me.trail
        mov     b, 4
        mov     [me.trail+b], 1         ;warning bounds: offset 4 of me.trail
        mov     b, 40
        mov     [me.trail+b], 1         ;error bounds: offset 40 of the work area
        lea     x, [me.trail]
        mov.b   [x+5], 1                ;warning bounds: offset 5 of me.trail
        exit
.end

.main
        mov     [table+4], 1            ;warning bounds: offset 4 of table
        mov     [table-1], 1            ;warning bounds: before the start of table
        mov.w   [table+3], 1            ;warning bounds: offset 4 of table
        mov     [words+7], 1            ;warning bounds: offset 8 of words
        mov     [player.name+4], 1      ;warning bounds: player.name
        mov     [player.gun.ammo+3], 1  ;warning bounds: player.gun.ammo
        mov     [fleet+3*sizeof(ship)+ship.score], 1    ;warning bounds: of fleet, which has 30 bytes
        mov     [fleet.score+3*sizeof(ship)], 1         ;warning bounds: of fleet
        mov     a, [speeds+3]           ;warning bounds: offset 3 of speeds
        mov     [LAYER0+32*LAYER_ROW], 1                ;warning bounds: of LAYER0
        mov     [PALETTES+16*PALETTE_SIZE], 1           ;warning bounds: of PALETTES
        mov     [FREE_SPRITES+192*sizeof(spr)+spr.x], 1 ;warning bounds: of FREE_SPRITES
        mov     [VOICE_VOLUME+8*VOICE_SIZE], 1          ;warning bounds: of VOICE_VOLUME
        mov     b, [DIP]
        mov     [table+4+b], 1          ;warning bounds: offset 4 of table
        mov     b, 2
        shl     b, 2
        mov     [words+b], 1            ;warning bounds: offset 9 of words
        mov     x, table + 3
        mov     [x+], a
        mov     [x+], a                 ;warning bounds: offset 4 of table
        mov     b, 3
        call    put
        mov     b, 4
        call    put                     ;warning bounds: in put, this reaches offset 4 of table
        mov     b, table.count
@down:  mov     [table+b], 0            ;warning bounds: offset 4 of table
        dec     b
        bpl     @down
        spawn   snake
        mov     [x+snake.trail+4], 1    ;warning bounds: snake.trail
        mov     [y+spr1.x], 1           ;warning bounds: sprite RAM
        mov     a, 2
        call    moves, a                ;error bounds: entry 2 of moves, whose last is 1
        call    moves, 5                ;error bounds: entry 5
@idle:  wait
        jmp     @idle
.end
