; The treasure check runs the floor's secret, which returns once the player has done what it asks.

.job    treasure_check, resident, id = $3A, group = IN_PLAY
        mov     b, [player.floor]
        dec     b
        call    secrets, b

        test    [player.opened]
        bne     no_chest
        call    floor_treasure
        call    is_chain_whole
        bcs     no_chest
        mov     a, chest
        mov     b, [start_cell]
        call    spawn_in_cell
        jmp     idle_for_ever
.end

; Where a secret goes that can no longer be met.
; Yields, and never returns.
.proc   no_chest
        jmp     idle_for_ever
.end

; Gives the player what a careful climber would hold at the start of his floor.
; Changes: d, x, y
.proc   give_items_due, system
.var    @floor: byte
        mov     [@floor], 0
@next:  inc     [@floor]
        mov     b, [@floor]
        cmp     b, [player.floor]
        bhs     @done
        mov     x, locked_floors
        call    is_listed
        bcs     @prize
        mov     [player.potion], NOTHING  ; spent on this floor's lock
@prize: call    prize_of_floor
        mov     b, [x+floor_prize.holds]
        cmp     b, ANTIDOTE
        beq     @two_chests
        cmp     b, HEALING_POTION
        blo     @give
        cmp     b, UNLOCK_POTION        ; he has drunk the other potions, or left them alone
        beq     @give
        jmp     @next

@two_chests:
        call    give_item
        mov     b, EXCALIBUR
@give:  call    give_item
        jmp     @next
@done:  ret
.end
