; The address after the last instruction wraps to 0.
;! fault outside ROM
.main
        jmp     last
        .fill   40960 - 3 - 1
last:   nop
        .assert last == $FFFF
.end
