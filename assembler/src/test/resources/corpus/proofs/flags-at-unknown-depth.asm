; After a bad pop the depth is unknown, and a push of f there saves no C.
.proc   muddle
        test    [RANDOM]
        beq     @done
        pop     f                       ;error stack: muddle has pushed nothing
        push    f
@done:  ret
.end

.main
        call    muddle
@idle:  wait
        jmp     @idle
.end
