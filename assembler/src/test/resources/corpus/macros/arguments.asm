.var    score: word
.macro  put place, value = 7
        mov     place, value * 2
.end
.macro  through pointer
        inc.b   [pointer+1]
.end
.macro  rest sleep
        sleep   sleep
.end
.macro  twice what
        what
        what
.end
.main
        put     a, 1 + 2                ;rom 02 50 06
        put     [score]                 ;rom 03 F8 00 0E
        through y                       ;rom 2C A1
        rest    3                       ;rom A3 03
        twice   nop                     ;rom 90 90
.end
