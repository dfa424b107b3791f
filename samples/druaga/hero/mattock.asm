; A press of the button, standing at a wall, swings the mattock in place of the sword.

DIG_FRAMES  = 12
COPPER_USES = 2
SILVER_USES = 2                         ; at least, and one more after the chest
SILVER_LUCK = 2                         ; the most that chance adds

; Racy, since each floor and each chest starts the count again, whether or not a use has looked at the last one.
.var    mattock_uses: byte, racy        ; it breaks on the last of these, unless it is gold

; Swings the mattock, if the player asks for that.
; Yields, if so.
.proc   try_mattock
        test    [button_hit]
        beq     @done
        cmp     [player.mattock], NOTHING
        beq     @done
        call    is_at_wall
        bcs     @done
        mov     a, [player.mattock]
        push    a
        call    dig
        mov     b, DIG_FRAMES
@show:  push    b
        call    move_hero
        call    show_hero
        mov     b, [sp+1]
        mov     y, BLADE_SPRITE
        call    show_item_icon
        call    answer_touches
        yield
        pop     b
        dec     b
        bne     @show
        pop     a
@done:  ret
.end

; Out: C is clear if he stands in a cell and faces a wall
; Changes: d, x, y
.proc   is_at_wall, system
        mov     x, [hero.x]
        mov     y, [hero.y]
        call    is_in_cell
        bcs     @no
        mov     a, [hero.facing]
        mov     b, [hero.cell]
        call    is_open
        bcc     @no
        clc
        ret
@no:    sec
        ret
.end

; Breaks the wall that he faces, or the mattock, or both.
; Changes: d, x
.proc   dig, system
        mov     a, [hero.facing]
        mov     b, [hero.cell]
        call    break_wall
        bcs     @lose                   ; the border is harder than any mattock
        report  BROKE_WALL
        cmp     [player.floor], TOP_FLOOR
        bne     @wear
        mov     [outcome], ZAPPED
@wear:  cmp     [player.mattock], GOLD_MATTOCK
        beq     @done
        dec     [mattock_uses]
        bne     @done
@lose:  report  LOST_MATTOCK, [player.mattock]
        mov     [player.mattock], NOTHING
        play    mattock_lost_sound
@done:  ret
.end

; Starts the count of uses again, as each floor and each chest does.
; Changes: d
.proc   mend_mattock, system
        mov     [mattock_uses], COPPER_USES
        cmp     [player.mattock], SILVER_MATTOCK
        bne     @done
        random_between SILVER_USES, SILVER_USES + SILVER_LUCK
        mov     [mattock_uses], b
        test    [player.opened]
        beq     @done
        inc     [mattock_uses]
@done:  ret
.end
