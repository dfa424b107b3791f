.job    game_flow, resident, id = $30
@coin:  yield
        test    [pad1.pressed], PAD_START
        beq     @coin
        mov     [player.floor], 1
        mov     [player.lives], 3
@floor: sleep   10
        call    enter_floor
@play:  yield
        cmp     [outcome], UNDECIDED
        beq     @play
        call    leave_floor
        cmp     [outcome], CLEARED
        bne     @floor
        inc     [player.floor]
        jmp     @floor
.end

.job    scoreboard, resident, id = $31
@idle:  yield
        jmp     @idle
.end

.job    coin_slot, resident, id = $34
@idle:  yield
        jmp     @idle
.end

.job    inventory, resident, id = $39
@idle:  yield
        jmp     @idle
.end
