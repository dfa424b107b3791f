; One game, from the first ship to the last.

FIRST_SHIPS = 3
OVER_ROW    = 17

.job    game, resident
.var    to_beat: bignum
        call    clear_stage
        call    start_invasion
        mov     [RANDOM], [FRAME]
        bignum_copy [to_beat], [best]
        bignum_set [score], 0
        mov     [ships], FIRST_SHIPS
        spawn   scorekeeper
        spawn   pilot
        play    fanfare

@ship:  call    fly_one_ship
        sleep   2 * SECOND
        mov     [chain], 1
        shr     [gun], 1                ; one step down
        dec     [ships]
        bne     @ship

        kill_all scorekeeper
        play    game_over
        print_centred OVER_ROW, "GAME  OVER", PINK
        bignum_cmp [score], [to_beat]
        bls     @rest
        print_centred OVER_ROW + 3, "A NEW BEST SCORE !", GOLD
@rest:  sleep   4 * SECOND
        become  front_door
.end

; Returns when the ship is lost. Yields.
.proc   fly_one_ship
@room:  yield
        spawn   new_ship
        bcs     @room
@alive: yield
        first_in PLAYER
        bcc     @alive
        ret
.end

.job    pilot, resident, group = STAGE
@fly:   mov     [stick], [PAD1]
        yield
        jmp     @fly
.end

.proc   start_invasion
        mov     [wave], 0
        mov     [earned], 0
        mov     [orders], 0
        mov     [gun], 0
        mov     [chain], 1
        spawn   invasion
        ret
.end

.proc   clear_stage
        kill    group STAGE
        erase_rows FIELD_ROW, FIELD_ROWS
        mov     [warp], CRUISE
        call    stop_tune
        ret
.end
