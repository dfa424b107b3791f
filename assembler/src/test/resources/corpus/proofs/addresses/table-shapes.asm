; Parallel tables, and records that are padded with .align, get no warning.
xs:     .byte   1, 2, 3
ys:     .byte   4, 5, 6

        .align  4
names:  .text   "UP", 0
        .align  4
        .text   "IN", 0

.main
        mov     x, xs
        mov     a, [x+ys-xs]
        add     x, ys - xs
        mov     a, [x]
        mov     a, [names+4]
@idle:  wait
        jmp     @idle
.end
