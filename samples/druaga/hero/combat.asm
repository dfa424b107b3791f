; No foe looks for the hero. In each frame he looks at every job that can harm him, and answers by its `touch`.
; A foe hurts him only where their bodies overlap, but a drawn blade strikes from farther off.

BODY_REACH = 10                         ; two things touch when they are nearer than this, both across and down

; The bits of `contact`
OVERLAPS = 1
STRUCK   = 2

.var    foe_slot:    byte               ; of the job that he is answering
.var    foe_kind:    byte
.var    contact:     byte
.var    armor_spent: byte               ; not 0 once it has stopped a spell on this floor

; In the order of `touch`. Each is given x = the job's work area and y = its sprite, and may change any register.
answers:
        .table  meet_nothing, meet_slime, meet_deadly, meet_magician, meet_ghost, meet_knight, meet_lizardman
        .table  meet_roper, meet_dragon, meet_demon, meet_impostor, meet_spell, meet_fire, meet_breath
        .table  meet_blue_wisp, meet_red_wisp

; Changes: d, x, y
.proc   answer_touches, system
        mov     a, NO_SLOT
@next:  next    group HARM
        bcs     @done
        mov     [foe_slot], a
        mov     [JOB_SELECT], a
        mov     [foe_kind], [JOB_KIND]
        call    feel_contact
        call    answers, [x+body.touch]
        mov     a, [foe_slot]
        jmp     @next
@done:  ret
.end

; Sets `contact`, and reports an overlap that begins.
; In: x, y = a job's work area and sprite
; Changes: d
.proc   feel_contact, system
        mov     [contact], 0
        cmp     [x+body.touch], UNTOUCHABLE
        beq     @apart
        mov     b, BODY_REACH
        cmp     [hero.pose], DRAWN
        bne     @body
        unless_near BLADE_SPRITE, @body
        mov     [contact], STRUCK
@body:  unless_near HERO_SPRITE, @apart
        or      [contact], OVERLAPS
        cmp     [hero.pose], SHEATHED
        beq     @cross
        or      [contact], STRUCK
@cross: test    [x+body.crossing]
        bne     @done
        mov     [x+body.crossing], 1
        report  CROSSED, [foe_kind], [x+body.tag]
@done:  ret
@apart: mov     [x+body.crossing], 0
        ret
.end

.proc   meet_nothing
        ret
.end

.proc   meet_slime
        test    [contact], STRUCK
        bne     slay
        jmp     meet_deadly
.end

.proc   meet_deadly
        test    [contact], OVERLAPS
        beq     @done
        become  hero_falls
@done:  ret
.end

.proc   meet_magician
        test    [contact], STRUCK
        bne     slay
        ret
.end

.proc   meet_ghost
        call    sword_damage
        cmp     [player.sword], EXCALIBUR
        bne     strike
        mov     b, GHOST_BANE
        jmp     strike
.end

.proc   meet_knight
        call    sword_damage
        mov     a, FOE_DAMAGE
        jmp     duel
.end

.proc   meet_lizardman
        call    sword_damage
        mov     a, 2 * FOE_DAMAGE
        jmp     duel
.end

.proc   meet_demon
        push    x
        call    is_fit_for_vorgath
        pop     x
        bcc     meet_knight
        mov     b, 0
        mov     a, FOE_DAMAGE
        jmp     duel
.end

.proc   meet_roper
        cmp     [contact], OVERLAPS
        beq     drain_hero
        call    damage_through_hide
        mov     a, FOE_DAMAGE
        jmp     trade_blows
.end

.proc   meet_dragon
        test    [contact], STRUCK
        beq     @fight
        cmp     [player.potion], DRAGON_POTION
        bne     @fight
        mov     [player.potion], NOTHING
        jmp     slay
@fight: call    damage_through_hide
        mov     a, [hero.facing]
        xor     a, ABOUT_TURN
        cmp     a, [x+body.facing]
        bne     @trade
        mov     b, 0
@trade: mov     a, FOE_DAMAGE
        jmp     trade_blows
.end

.proc   meet_impostor
        test    [contact], STRUCK
        bne     slay
        test    [contact], OVERLAPS
        beq     @done
        call    drain_hero
        cmp     [player.blue_rod], FAKE_ROD
        beq     @done
        mov     b, FAKE_ROD
        jmp     present_item
@done:  ret
.end

.proc   meet_spell
        call    is_shielded
        bcs     @unshielded
        report  BLOCKED, [foe_kind], [x+body.tag]
        jmp     @stop
@unshielded:
        test    [contact], OVERLAPS
        beq     @done
        cmp     [player.armor], HYPER_ARMOR
        bne     meet_deadly
        test    [armor_spent]
        bne     meet_deadly
        mov     [armor_spent], 1
        call    drain_hero
        report  ARMOR_HELD, [foe_kind], [x+body.tag]
@stop:  kill    [foe_slot]
        play    block_sound
@done:  ret
.end

.proc   meet_fire
        test    [contact], STRUCK
        bne     @put_out
        cmp     [player.necklace], RED_NECKLACE
        blo     meet_deadly
        ret
@put_out:
        become  slain, [foe_slot]
        ret
.end

.proc   meet_breath
        cmp     [player.necklace], BLUE_NECKLACE
        bne     meet_deadly
        ret
.end

.proc   meet_blue_wisp
        cmp     [player.ring], GREEN_RING
        bne     meet_any_wisp
        ret
.end

.proc   meet_red_wisp
        cmp     [player.ring], RED_RING
        bne     meet_any_wisp
        ret
.end

.proc   meet_any_wisp
        cmp     [player.ring], BLUE_RING
        bne     meet_deadly
        ret
.end
