.var    small: byte
.var    large: word
.var    cells: word[4]
ALIAS = large
.main
        mov     [small], 1              ;rom 02 F8 00 01
        mov     [large], 1              ;rom 03 F8 01 01
        mov.b   [large], 1              ;rom 02 F8 01 01
        mov     a, [large]              ;rom 02 50 F8 01
        inc     [cells+b]               ;rom 2D EF 03 00
        inc     [ALIAS]                 ;rom 2D F8 01
        mov     [x], [large]            ;rom 03 80 F8 01
        inc     [VOICE_PITCH+VOICE_SIZE] ;rom 2D 5C 88
        shl     [large], [small]        ;rom 51 F8 01 F8 00
        sleep   300                     ;rom A3 59 2C 01
        sleep   [small]                 ;rom A2 F8 00
        fill    cells, 0, b             ;rom 0C 03 00 51
.end
