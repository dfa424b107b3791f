.var    top: word

.proc   height
        mov     d, spr.y                ;warning address: the offset of spr.y, which is 2
        ret
.end

.job    ball, sprite
.var    dx: word
.var    dy: word
        mov     [me.dx], 1
        add     [spr.y], ball.dy        ;warning address: ball.dy
        cmp     [top], spr.y            ;warning address: spr.y
        mov     x, [top]
        sub     x, spr.x                ;warning address: spr.x
        mov     [top], x
        spawn   ball
        mov     [y+spr.x], spr.x        ;warning address: spr.x
        call    height
        mov     [top], d
        exit
.end

.main
        spawn   ball
@idle:  wait
        jmp     @idle
.end
