; Many features in few lines, so that the random edits of IncrementalBuildTest often meet them.
SPEED = 2
DOUBLE = 2 * SPEED
SLOTS = 4
.include "parts.asm"

.var total: word
.var marks: byte[SLOTS]

.main
    .var @turns: byte
    spawn walker
    loop
        wait
        inc [@turns]
        mov d, 1
        mov x, 0
        bump DOUBLE
        bump tally.STEP
        bump LATE
        mov b, 3
        call tally
        call choose
        count_calls
        dispatch
    end
.end

.proc tally
    STEP = SPEED + 2
    .var last: byte
    .var @held: word
    mov [@held], x
    mov x, marks
    mov [x+3], a
    mov [last], a
    .repeat 2, i
        .var @each: byte
        mov [@each], i
    .end
    mov x, [@held]
finish:
    add [total], STEP
    ret
.end

.job walker, sprite
    .var pace: byte
    loop
        inc [me.pace]
        mov a, [steps+2]
        if a == LATE
            call stride
        else
            call choose
        end
        yield
    end
.end

LATE = 1
.assert sizeof(steps) > 2
.effect beep, "c d e"
