; An instruction that runs past $FFFF.
.main
        jmp     last
        .fill   40960 - 3 - 2
last:   .byte   $02, $50                    ;! fault illegal instruction
        .assert last == $FFFE
.end
