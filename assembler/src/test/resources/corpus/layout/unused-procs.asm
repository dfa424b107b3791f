.proc   never
        call    only_from_never
.end
.proc   only_from_never
        ret
.end
.proc   entered_halfway
        nop                             ;rom 90
halfway: ret                            ;rom 87
.end
TARGET = halfway
.main
        call    TARGET                  ;rom 84 01 60
.end
