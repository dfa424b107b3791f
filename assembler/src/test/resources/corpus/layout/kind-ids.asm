.job    first, sprite
.end
.job    fixed, resident, id = 0
.end
.job    late, sprite, id = 2
.end
.job    second, resident
.end
.main
        .byte   fixed, first, late, second ;rom 00 01 02 03
.end
