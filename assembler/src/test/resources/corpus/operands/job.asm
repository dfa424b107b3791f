.job    snake, sprite, sprites = 3
.var    hp: byte
.var    trail: word[4]
        inc     [me.hp]                 ;rom 2C 60
        inc     [me.trail+b]            ;rom 2D F2 01
        lea     x, [me.trail+2]         ;rom 12 53 63
        lea     y, [spr]                ;rom 12 54 C0
        mov     a, [me+5]               ;rom 02 50 65
        mov     [me.hp], [me.slot]      ;rom 02 60 5E
        cmp     [me.kind], snake        ;rom 28 5F 00
        inc     [spr.y]                 ;rom 2D C2
        mov     a, [spr.x+1]            ;rom 02 50 C1
        inc     [spr1.flip]             ;rom 2C D3
        inc     [spr2.x]                ;rom 2D 5B 18
        inc     [y+spr1.y]              ;rom 2D AE
        inc     [SPRITES+spr.tile]      ;rom 2D 5D 04 40
        inc     [spr.tile+SPRITES]      ;rom 2D 5D 04 40
        add     y, sizeof(spr) + spr.y  ;rom 21 54 0E
.end
.main
.end
