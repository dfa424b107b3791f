; A field's offset that ends up in an address needs no brackets.
.struct ship
.var    fuel: byte
.var    shield: byte
.var    hull: byte
.end
.var    fleet: ship[3]
.var    chosen: byte
.var    cursor: word
SHIELD = ship.shield
FLEET = $1000

.proc   bump
        inc.w   [y+d]
        ret
.end

.proc   weakest
        mov     b, ship.hull
        ret
.end

.job    probe, sprite
        mov     [chosen], ship.shield
        yield
        mov     b, [chosen]
        inc.b   [fleet+b]
        exit
.end

.main
        mov     [cursor], fleet
        spawn   probe
        mov     d, spr.y
        call    bump
        add     y, spr.tile
        mov.w   [y], 1
        call    weakest
        inc.b   [fleet+b]
        mov     x, ship.hull
        inc.b   [fleet+x]
        mov     [DEBUG_OUT], SHIELD
        mov     [FLEET+ship.hull], 1
        mov     [FREE_SPRITES+spr1.x], 1
        mov     d, [cursor]
        mov     [ship.hull+d], 1
        mov     b, ship.fuel
@clear: mov.b   [fleet+b], 0
        inc     b
        cmp     b, ship.hull
        bls     @clear
@idle:  wait
        jmp     @idle
.end
