.var    first: byte
.var    score: word
.main
        mov     a, [first]              ;rom 02 50 F8 00
        mov     a, [score+1]            ;rom 02 50 F8 02
        mov     d, [PAD2]               ;rom 03 52 5C 02
        mov     a, [$2345]              ;rom 02 50 5D 45 23
        mov     a, [x]                  ;rom 02 50 80
        mov     a, [4+y]                ;rom 02 50 A4
        mov     a, [x-2]                ;rom 02 50 D8 7E
        mov     a, [x+9-(3-1)]          ;rom 02 50 87
        mov     a, [sp+2]               ;rom 02 50 DC 82
        mov.b   [x+], [-y]              ;rom 02 DE E1
        mov     a, [ y + ]              ;rom 02 50 E0
        mov     a, [x+b]                ;rom 02 50 E3
        mov     a, [x+3+d]              ;rom 02 50 EA 03 00
        mov     a, [$1234+b]            ;rom 02 50 EF 34 12
        mov     a, [$1234+x]            ;rom 02 50 D9 34 12
.end
