.main
        mov     a, 42                   ;rom 02 50 2A
        mov     a, $2A                  ;rom 02 50 2A
        mov     a, %101010              ;rom 02 50 2A
        mov     a, 0x2a + 0B0           ;rom 02 50 2A
        mov     a, '*'                  ;rom 02 50 2A
        mov     a, 142 %100             ;rom 02 50 2A
        mov     b, 200                  ;rom 02 51 58 C8
        mov     b, -1                   ;rom 02 51 4F
        mov     x, 1_000                ;rom 03 53 59 E8 03
        mov     d, 1.5                  ;rom 03 52 59 80 01
        MOV     Y, -0.5                 ;rom 03 54 59 80 FF
.end
