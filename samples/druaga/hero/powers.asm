; What his gear does to him and to the floor. What it does in a fight is in combat.asm.

USUAL_HP   = 48
HELMET_HP  = 96
FEEBLE_HP  = 16                         ; in the evil helmet, or after the potion that drains
POWER_HP   = 48                         ; what the potion of power adds

FIRST_DARK_FLOOR = 20

.var    full_hp:     byte               ; no kill heals him past this
.var    ghosts_show: byte               ; not 0 while he has a candle

; Empties a pocket if it holds an item that has served its last floor.
.macro  expire pocket, what, last_floor
        cmp     pocket, what
        bne     @keep
        cmp     [player.floor], last_floor
        bls     @keep
        mov     pocket, NOTHING
@keep:
.end

; Makes him ready for the start of a floor.
; Changes: d
.proc   ready_gear, system
        expire  [player.candle], SHORT_CANDLE, 10
        expire  [player.candle], TALL_CANDLE, 15
        expire  [player.light], LIGHT_BOOK, 23
        cmp     [player.potion], POWER_POTION
        beq     @worn_off
        cmp     [player.potion], DRAIN_POTION
        bne     @ready
@worn_off:
        mov     [player.potion], NOTHING
@ready: mov     [armor_spent], 0
        call    mend_mattock
        call    fit_helmet
        jmp     apply_gear
.end

; Does what an item does at the moment when he gets it.
; In: b = the item
; Changes: a
.proc   feel_item, system
        cmp     b, HYPER_HELMET
        beq     fit_helmet
        cmp     b, EVIL_HELMET
        beq     fit_helmet
        cmp     b, POWER_POTION
        beq     @power
        cmp     b, DRAIN_POTION
        bne     @done
        mov     a, FEEBLE_HP
        jmp     set_full_hp
@power: add     [full_hp], POWER_HP
        add     [hero.hp], POWER_HP
@done:  ret
.end

; Gives him all the hit points that his helmet allows.
; Changes: a
.proc   fit_helmet, system
        mov     a, HELMET_HP
        cmp     [player.helmet], HYPER_HELMET
        beq     set_full_hp
        mov     a, FEEBLE_HP
        cmp     [player.helmet], EVIL_HELMET
        beq     set_full_hp
        mov     a, USUAL_HP
        jmp     set_full_hp
.end

; In: a = the hit points that he has now, and at most
.proc   set_full_hp, system
        mov     [full_hp], a
        mov     [hero.hp], a
        ret
.end

; Sets what follows from the items that he carries: his pace, and what he sees.
.proc   apply_gear, system
        mov     [ghosts_show], [player.candle]
        mov     [hero.pace], WALK
        cmp     [player.boots], BOOTS
        bne     @light
        mov     [hero.pace], RUN
@light: mov     [dark], 0
        cmp     [player.floor], FIRST_DARK_FLOOR
        blo     @done
        cmp     [player.light], NOTHING
        bne     @done
        mov     [dark], 1
@done:  ret
.end
