.main
        call    moves, a                ;rom 86 0A 60 02 50
        jmp     moves, b                ;rom 83 0A 60 02 51
moves:  .table  left, right             ;rom 10 60 11 60
        .table  left                    ;rom 10 60
.end
.proc   left
        ret                             ;rom 87
.end
.proc   right, system                   ;rom 88
        jmp     x                       ;rom 82 53
.end
