; A creature for cl65 to build, line for line like creature.inc: as many procs, labels, names, branches and calls.

.proc   look_NUMBER
        ldx     slot
        ldy     #NO_SLOT
@walk:  iny
        bcs     @done
        cmp     sprites+spr::xpos,y
        bne     @walk
        lda     areas+walker::hp,y
        clc
@done:  rts
.endproc

.proc   step_NUMBER
        ldx     slot
        pha
        adc     areas+walker::dx,x
        cmp     #SCREEN_WIDTH - 1
        bcc     @inside
        eor     areas+walker::dx,x
@inside:
        jsr     yield
        pla
        rts
.endproc

.proc   roam_NUMBER
        ldx     slot
        ldy     #20
@more:  jsr     step_NUMBER
        jsr     look_NUMBER
        bcs     @alone
        sbc     areas+walker::hp,x
@alone: dey
        bne     @more
        jmp     step_NUMBER
.endproc

.proc   creature_NUMBER
        ldx     slot
        lda     #'A'
        sta     sprites+spr::tile,x
        inc     areas+walker::dx,x
@think: lda     RANDOM
        and     #2
        lda     @plans,x
@rest:  lda     #30
        jsr     look_NUMBER
        cmp     areas+walker::hp,x
        bcs     @check
        sta     sprites+spr::palette,x
        eor     areas+walker::dx,x
        jsr     step_NUMBER
        inc     sprites+spr::tile,x
        lda     #2
        jmp     @check
@roam:  jsr     roam_NUMBER
        jmp     @check
@dash:  asl     areas+walker::dx,x
        jsr     roam_NUMBER
        lsr     areas+walker::dx,x
@check: lda     areas+walker::hp,x
        bpl     @think
        jsr     creature_NEXT
        sta     sprites+spr::xpos,y
        sta     sprites+spr::ypos,y
@fade:  eor     sprites+spr::hidden,x
        jsr     step_NUMBER
        inc     areas+walker::hp,x
        bmi     @fade
        inc     score
        adc     sprites+spr::ypos,x
        and     #SCREEN_HEIGHT - 1
        jmp     creature_NEXT
@plans: .word   @rest, @roam, @dash
.endproc
