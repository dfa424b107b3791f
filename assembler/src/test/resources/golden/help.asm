.var    score: word
LIFE = 60
.job    spark, sprite
.var    life: byte
        mov     [me.lief], LIEF
        mov     a, [life]
        mov     a, 300
	mov	a, PAD1
        inc     score
        mvo     a, b
        jsr     tick
        tick
loop    dec     a
        mov     a, table[b]
        mov     [x], 0
        .text   "open
        .bytes  1
        .assert LIFE < 50
.end
.proc   tick
        ret
.end
