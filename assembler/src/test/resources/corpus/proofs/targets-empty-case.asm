; The second case has no code, so its label stands on the table itself.
.main
@frame: wait
        mov     b, [DIP]
        jmp     [@cases+b]              ;error stack: this can go to @second, where there is no instruction
        .targets @cases
@first: jmp     @frame
@second:
@cases: .word   @first, @second
.end
