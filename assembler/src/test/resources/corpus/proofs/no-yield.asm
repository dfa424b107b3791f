.var    flag: byte
.var    count: byte

.proc   poll
        test    [flag]
        ret
.end

.job    spins, resident
@spin:  inc     [count]
        jmp     @spin                   ;error no-yield: has no exit
.end

.job    waits_for_another, resident
@wait:  inc     [count]
        mov     a, [flag]
        cmp     a, 1
        bne     @wait                   ;error no-yield: nothing in it can change
        exit
.end

.job    polls_in_a_callee, resident
@wait:  call    poll
        beq     @wait                   ;error no-yield: nothing in it can change
        exit
.end

.job    inner_wait, resident
        mov     b, 3
@wait:  test    [flag]
        beq     @wait                   ;error no-yield: nothing in it can change
        dec     b
        bne     @wait
        exit
.end

.job    tick, resident
        become  tock
.end

.job    tock, resident
        become  tick                    ;error no-yield: has no exit
.end

.job    uses_wait, resident
@wait:  wait
        jmp     @wait                   ;error no-yield: has no exit
.end

.job    sound, resident
@dice:  test    [RANDOM], 3
        bne     @dice
@beam:  cmp     [LINE], 100
        bne     @beam
@down:  dec     [flag]
        call    poll
        bne     @down
        mov     a, NO_SLOT
@walk:  next
        bcc     @walk
        exit
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
