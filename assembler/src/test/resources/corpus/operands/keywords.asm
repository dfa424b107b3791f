group = 5
timer = 6
.main
        wait                            ;rom 97
        WAIT    Timer                   ;rom 98
        kill    group                   ;rom A9 05
        kill    group %0010             ;rom AA 02
        kill    group group             ;rom AA 05
        next                            ;rom AB
        next    3                       ;rom AC 03
next:   next    group (1 | 2)           ;rom AD 03
        blo     next                    ;rom 64 FC
.end
