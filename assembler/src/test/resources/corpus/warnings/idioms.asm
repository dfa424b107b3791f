.var    score: word
.var    lives: byte
.var    line: byte[8]
.var    _spare: byte
.main
@again: lea     x, [score]
        mov     y, line
        mov     y, VOICE_PITCH
        copy    line, score, 2
        mov.w   d, [lives]
        cmp     a, 1
        mov     a, [lives]
        beq     @again
        dec     b
        mov     [x+], a
        bne     @again
        add     a, 1
        mov     [lives], a
        beq     @again
        mov     f, a
        beq     @again
.end
