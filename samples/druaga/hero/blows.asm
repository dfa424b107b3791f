; Hit points, his and theirs. The procs that fight are given x = the foe's work area, and may change any register.

FOE_DAMAGE   = 1                        ; in each frame of overlap
GHOST_BANE   = 3                        ; what Excalibur deals a ghost
CLASH_EVERY  = 8                        ; frames: a power of two
SLAIN_FRAMES = 5                        ; for each picture

; What each sword deals, from the white one on. His own deals as much as that.
sword_damages:
        .byte   1, 2, 2, 0

; Out: b = what his sword deals in a frame
; Changes: b
.proc   sword_damage, system
        mov     b, [player.sword]
        sub     b, WHITE_SWORD
        mov     b, 0 if carry
        mov     b, [sword_damages+b]
        ret
.end

; Out: b = what his sword deals a roper or a dragon: 1 less
; Changes: b
.proc   damage_through_hide, system
        call    sword_damage
        dec     b if b != 0
        ret
.end

; Fights a foe that kills him if his sword is sheathed.
; In: b = what he deals, a = what it deals
.proc   duel
        jmp     meet_deadly if [contact] == OVERLAPS
        jmp     trade_blows
.end

; His blow lands first, so he wins an even fight.
; In: b = what he deals, a = what it deals
.proc   trade_blows
        call    strike
        if carry && [contact] & OVERLAPS
            sub     [hero.hp], a
            become  hero_falls if carry || zero
        end
        ret
.end

; Wounds the foe, if his sword is on it.
; In: b = what he deals
; Out: C is clear if that slew it; otherwise a is kept
.proc   strike
        if [contact] & STRUCK
            if b != 0
                sub     [x+body.hp], b
                if carry || zero
                    call    slay
                    clc
                    ret
                end
            end
            play    clash_sound if !([FRAME] & (CLASH_EVERY - 1))
        end
        sec
        ret
.end

; Takes the reward for the foe, and ends it. The swords that deal double heal half.
.proc   slay
        report  SLEW, [foe_kind], [x+body.tag]
        mov     d, [x+body.points]
        call    award
        mov     b, [x+body.heals]
        shr     b, 1 if [player.sword] >= DRAGON_SLAYER
        add     [hero.hp], b
        mov     [hero.hp], [full_hp] if [hero.hp] > [full_hp]
        become  slain, [foe_slot]
        ret
.end

.proc   drain_hero
        mov     [hero.hp], 1 if [hero.hp] > 1
        ret
.end

; What any foe becomes.
.job    slain, sprite, id = $3D, group = STAGE
        call    hide_further_sprites
        mov     [spr.hidden], 0
        mov     [spr.flip], 0
        play    slain_sound
        animate_sheet puffs, SLAIN_FRAMES
        exit
.end

; Hides the sprites of the slots that the job holds, such as a dragon's body and tail.
; Changes: d, x, y
.proc   hide_further_sprites, system
        mov     b, [me.slot]
        loop
            inc     b
            find    b
            break if a != [me.slot]
            push    b
            sub     b, a
            mov     a, 0
            mul     d, sizeof(spr)
            mov     [y+spr.hidden+d], 1
            pop     b
        end
        ret
.end
