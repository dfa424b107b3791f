; How near a sprite is to a spot: an x and a y in memory, such as another sprite starts with.

; Goes on if a sprite is nearer to a spot than some reach, both across and down, and otherwise branches.
; In: y = the sprite, b = the reach in pixels
; Changes: a
.macro  unless_near spot, target
        push    x
        mov     x, spot
        call    is_near
        pop     x
        bcs     target
.end

; In: y = a sprite, x = a spot, b = a reach in pixels
; Out: C is clear if they are nearer than that, both across and down
; Changes: a, x
.proc   is_near, system
        mov     a, 0
        push    [x+spr.y]
        mov     x, [x+spr.x]
        sub     x, [y+spr.x]
        call    is_less_than_reach
        pop     x
        bcs     @done
        sub     x, [y+spr.y]
        jmp     is_less_than_reach
@done:  ret
.end

; In: x = a signed distance, d = a reach
; Out: C is clear if the distance is less, either way
; Changes: x
.proc   is_less_than_reach, system
        test    x
        bpl     @compare
        neg     x
@compare:
        inc     x
        cmp     d, x
        ret
.end
