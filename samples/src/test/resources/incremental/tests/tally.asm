.test "adds a step"
    .var @before: word
    mov [@before], 0
    mov a, 1
    call tally
    bump SPEED
    check [total] == tally.STEP
.end

.test "runs the game"
    frames 3
    check [total] != 0
.end
