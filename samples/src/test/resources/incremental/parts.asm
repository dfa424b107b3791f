.macro bump amount
    .if amount == 4
        inc b
    .else
        add a, amount
    .end
.end

.macro count_calls
    .var @calls: byte
    inc [@calls]
.end

.proc stride
    .use walker
    push a
    mov a, [me.pace]
    bump SPEED
    mov [spr.x], a
    pop a
    ret
.end

.proc choose
    mov x, [@cases+2]
    jmp x
    .targets @first, @second
@first:
    mov a, steps.count
    ret
@second:
    mov a, sizeof(stride)
    call tally
    ret
@cases:
    .table @first, @second
.end

steps:
    .byte 1, 2, SPEED, 4
