.job    treasure_check, resident, id = $3A, group = IN_PLAY
@idle:  yield
        jmp     @idle
.end

.proc   populate_floor, system
        call    random_cell
        mov     [start_cell], b
        ret
.end

; Out: b = what the chest of the player's floor holds
.proc   floor_treasure, system
        mov     b, NOTHING
        ret
.end

; Out: x = the hint for the player's floor, for text_string
.proc   floor_hint, system
        mov     x, 0
        ret
.end

; Gives the player the items that are due at the start of his floor.
.proc   give_items_due, system
        ret
.end
