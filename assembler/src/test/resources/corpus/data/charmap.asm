        .charmap "ABé", 10
        .charmap 'A', 'B' + 10
        .text   "ABCé\x41", 'A'         ;rom 15 0B 43 0C 41 15
        .charmap
        .text   "A"                     ;rom 41
.main
.end
