.var    _before: byte
.var    hero: ship
.var    _fleet: ship[2][3]
.var    best: word, saved            ;note saveid: add .saveid "game-
.struct point
.var    x: word
.var    y: word
.end
.struct ship
.var    hp: byte
.use    point
.var    goal: point
.end
.main
        .byte   ship.y, ship.goal.y, hero.goal.y, sizeof(ship), sizeof(_fleet), _fleet.count ;rom 03 07 08 09 36 02
        .word   best                    ;rom 00 5D
        inc     [hero.hp]               ;rom 2C F8 01
        inc     [x+ship.goal.x]         ;rom 2D 85
.end
