.var    score: word
.var    lives: byte
.var    spare: byte                     ;warning unused: spare is never used
.job    bat, sprite
.var    hp: byte                        ;warning unused: hp is never used
        exit
.end
.main
        mov     x, score                ;warning brackets: the address of score
        cmp     d, PAD1                 ;warning brackets: the address of PAD1
        mov     [lives], d              ;warning overrun: lives is a byte
@again: mov     a, [lives]
        beq     @again                  ;warning flags: does not test the mov
        inc     x
        mov     a, [x]
        bne     @again                  ;warning flags: does not test the mov
.end
