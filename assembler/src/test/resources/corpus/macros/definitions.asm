.macro  enemy name, reward
.job    name, sprite
.var    hp: byte
        mov     [me.hp], reward
.end
.end
.macro  count_down n
.if     n > 0
        .byte   n
        count_down n - 1
.end
.end
.macro  yield
        brk
        yield
.end
        enemy   bat, 1                  ;rom 02 60 01
        enemy   rat, 2                  ;rom 02 60 02
.main
        count_down 3                    ;rom 03 02 01
        spawn   rat                     ;rom A4 01
        yield                           ;rom 91 A1
.end
