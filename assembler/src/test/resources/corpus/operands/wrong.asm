.var    score: word
.main
        mov     a                       ;error operand: mov takes 2 operands, but has 1
        ret     1                       ;error operand: takes no operands
        mov     score, 1                ;error operand: a value cannot be written to
        mov     a, [x+y]                ;error operand: only one of x, y, sp and me
        mov     a, [x-b]                ;error operand: cannot be subtracted
        mov     a, [a+b]                ;error operand: at most one index
        mov     a, [[x]]                ;error operand: brackets cannot stand inside
        mov     a, [d+]                 ;error operand: only x and y can step
        mov     a, [x+1+]               ;error operand: only a register by itself
        mov     a, b + 1                ;error value: b is a register
        mov     a, "ab"                 ;error value: this is a string
        mov     a, [70000]              ;error range: 70000 does not fit
        beq     x                       ;error operand: must be a label
        call    enemy                   ;error operand: is a kind of job
        jmp     score, a                ;error operand: not the label of a .table
        mov     a, [me.hp]              ;error work-area: no work area here
.end
.job    enemy, sprite
.var    hp: byte
        mov     a, me.hp                ;error operand: not a value
        mov     x, [me.slot]            ;error operand: are bytes
.end
