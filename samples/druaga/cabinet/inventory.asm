; What the player carries, along the bottom of the screen.

ICON_SPRITES = HERO_SPRITES + HERO_SPRITE_COUNT * sizeof(spr)
ICON_COUNT   = sizeof(gear) + 1         ; and the key
ICON_PITCH   = 12
ICON_MARGIN  = 2                        ; the empty columns on each side of an icon
KEY_ICON_X   = SCREEN_WIDTH - props.size

.var    gear_shown: byte                ; not 0 while the bottom rows are the inventory's

.job    inventory, resident, id = $39
@frame: fill    ICON_SPRITES, 0, ICON_COUNT * sizeof(spr)
        test    [gear_shown]
        beq     @rest
        call    show_gear
        test    [playing]
        beq     @rest
        test    [hero.has_key]
        beq     @rest
        call    show_key
@rest:  yield
        jmp     @frame
.end

; Out: d = the pixels from icon to icon: one fewer if they would not all fit
; Changes: d, x
.proc   icon_pitch, system
        mov     b, 0
        mov     x, player
@pocket:
        test.b  [x+]
        beq     @next
        inc     b
@next:  cmp     x, player + sizeof(gear)
        blo     @pocket
        cmp     b, KEY_ICON_X / ICON_PITCH
        mov     d, ICON_PITCH
        bls     @done
        dec     d
@done:  ret
.end

; Changes: d, x, y
.proc   show_gear, system
        call    icon_pitch
        push    d
        push.w  -ICON_MARGIN            ; the place of the next icon
        mov     x, player
        mov     y, ICON_SPRITES
@pocket:
        mov     b, [x+]
        cmp     b, NOTHING
        beq     @next
        call    show_item_icon
        mov     [y+spr.size], item_icons.size
        mov     [y+spr.y], BOTTOM_ROW * 8
        mov     [y+spr.x], [sp]
        add.w   [sp], [sp+2]
        add     y, sizeof(spr)
@next:  cmp     x, player + sizeof(gear)
        blo     @pocket
        pop     d
        pop     d
        ret
.end

; Changes: y
.proc   show_key, system
        mov     y, ICON_SPRITES + sizeof(gear) * sizeof(spr)
        mov     [y+spr.tile], props + KEY_PROP * props.step
        mov     [y+spr.palette], props.palette
        mov     [y+spr.size], props.size
        mov     [y+spr.x], KEY_ICON_X
        mov     [y+spr.y], BOTTOM_ROW * 8
        ret
.end
