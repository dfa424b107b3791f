.struct point
.var    x: word
.var    y: word
.end
.var    points: point[4]
.var    which: byte
HP = bat.hp

.job    bat, sprite
.var    hp: byte
.var    trail: byte[8]
        dec     [bat.hp]                ;error address: bat.hp is a field's offset
        mov     [me.trail], 1
        exit
.end

.proc   clear_point
        mov     [x+point.y], 0
        ret
.end

.main
        spawn   bat
        mov     [bat.hp], 99            ;error address: no address is added
        mov     [HP], 99                ;error address: bat.hp
        mov     [bat.trail+2], 1        ;error address: bat.trail
        mov     d, [point.y]            ;error address: point.y
        mov     b, [which]
        mov     [bat.trail+b], 0        ;warning address: bat.trail
        fill    bat.trail, 0, 8         ;error address: bat.trail
        lea     y, [bat.trail]
        mov     [y+], a                 ;error address: bat.trail
        movu    x, [which]
        mul     x, sizeof(point)
        mov     [points+x+point.y], 0
        mov     [x+point.y], 0          ;warning address: point.y
        call    clear_point             ;warning address: in clear_point, point.y
@idle:  wait
        jmp     @idle
.end
