; A list that leaves out what the program plainly puts in the table or the variable.
.proc   walk
        ret
.end

.proc   run
        ret
.end

.proc   swim
        ret
.end

.proc   fly
        ret
.end

moves:  .word   walk, swim
pairs:  .word   walk, run

.job    rabbit, sprite
.var    mood: word
        mov     [me.mood], walk
@again: yield
        call    [me.mood]               ;warning unproved: this can go to fly
        .targets walk
        mov     [me.mood], fly
        jmp     @again
.end

.job    duck, resident
        mov     b, 2
        call    [moves+b]               ;warning unproved: this can go to swim
        .targets walk
        exit
.end

.job    columns, resident
        call    [pairs]
        .targets walk
        call    [pairs+2]
        .targets run
        exit
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
