TWICE = 1
TWICE = 2                               ;error duplicate: TWICE is already defined
.proc   first
SPEED = 1
@inside: ret
.end
.proc   second
SPEED = 2
.end
.main
        jmp     @inside                 ;error unknown-name: @inside
        mov     a, SPEED                ;error unknown-name: SPEED
        mov     a, twice                ;error unknown-name: twice
Me:                                     ;error reserved: Me is reserved
.end
