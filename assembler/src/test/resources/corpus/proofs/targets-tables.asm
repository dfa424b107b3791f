; A table is followed to its last entry, and a list of .targets past its bytes.
.var    action: word

.proc   idle
        ret
.end

.proc   rest
        yield
        ret
.end

words:  .word   idle
        .word   rest
        .byte   0

quiet:  .word   idle
        .byte   0
        .word   7

bytes:  .byte   0, 0

.job    lists, resident
        mov     a, 0
        call    [action]
        .targets quiet
        inc     a
        call    [action]
        .targets words
        inc     a                       ;error lost-register: a is lost
        call    [action]                ;error stack: this can go to bytes
        .targets bytes
        exit
.end

.job    stray, resident
        test    [action]
        beq     @end                    ;error stack: this can go to @end
        exit
@end:
.end

.job    next_in_rom, resident
        jmp     [action]                ;warning unproved: cannot tell where this jmp goes
.allow  stack
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
