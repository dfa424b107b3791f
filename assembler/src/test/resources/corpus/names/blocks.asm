.job    one, resident
SPEED = 1
.var    ticks: byte
.var    only: byte
@loop:  add     [ticks], SPEED          ;rom 20 F8 00 01
        jmp     @loop                   ;rom 80 FA
.end
.job    two, resident
SPEED = 2
.var    ticks: word
@loop:  add     [ticks], SPEED          ;rom 21 F8 02 02
        jmp     @loop                   ;rom 80 FA
.end
.main
        inc     [two.ticks]             ;rom 2D F8 02
        add     [only], one.SPEED       ;rom 20 F8 01 01
.end
