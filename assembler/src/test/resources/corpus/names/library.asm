        .include "std/for-tests.asm"    ;rom 02 50 01 2D 5C 10 2C F8 00 90 87 41 09
STEP = 2
FRAME = 3
        .charmap "A", 0
.macro  nop
        brk
.end
.var    mine: byte
.main
        call    used_proc               ;rom 84 00 60
        .byte   STEP, FRAME, mine       ;rom 02 03 01
        .word   used_text               ;rom 0B 60
        nop                             ;rom 91
        library_step                    ;rom 02 50 01 90
        spawn   own_job                 ;rom A4 00
.end
.job    own_job, resident
.end
