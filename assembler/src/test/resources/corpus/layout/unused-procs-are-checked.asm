.proc   never
        mov     a, nowhere              ;error unknown-name: nowhere
.end
.main
.end
