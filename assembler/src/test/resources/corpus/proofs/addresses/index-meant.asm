.struct ship
.var    x: word
.var    y: word
.end
.var    table: byte[4]
.var    score: word
.var    low: byte
.var    _high: byte
.var    fleet: ship[3]
.var    count: byte
grid:
row0:   .byte   1, 2
row1:   .byte   3, 4
grid_end:
name:   .text   "A", 0

.proc   put_if_inside
        cmp     b, table.count
        bhs     @done
        mov     [table+b], 0
@done:  ret
.end

.proc   put_if_counted
        cmp     b, [count]
        bhs     @done
        mov     [table+b], 0
@done:  ret
.end

.proc   peek_past
.allow  bounds
        mov     a, [table+4]
        ret
.end

.job    pair, sprite, sprites = 2
        lea     y, [spr.x]
        mov     [y+spr1.y], 1
        mov     [spr.x+sizeof(spr)], 1
        exit
.end

.main
        mov     b, [DIP]
        mov     a, [table-1+b]
        mov     a, [table-'A'+b]
        mov     a, [score+1]
        mov.w   [low], 0
        mov     [fleet.y+2*sizeof(ship)], 1
        mov     x, fleet
        mov     [x+ship.y+sizeof(ship)], 1
        lea     x, [fleet.x]
        mov.w   [x+2], 1
        mov     a, [grid+3]
        mov     a, [grid_end-1]
        mov     a, [row1+1]
        mov     x, table + sizeof(table)
@back:  mov     [-x], a
        cmp     x, table
        bne     @back
        mov     b, table.count
@down:  mov     [table-1+b], 0
        dec     b
        bne     @down
        mov     b, 255
@next:  inc     b
        test    [name+b]
        bne     @next
        mov     b, 200
        call    put_if_inside
        call    put_if_counted
        call    peek_past
        spawn   pair
        mov     [y+spr1.x], 1
        mov     [VOICE_VOLUME+7*VOICE_SIZE], 1
@idle:  wait
        jmp     @idle
.end
