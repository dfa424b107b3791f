; One player, or two in turn.

.var    waiting:     climber            ; the other player. He has no lives if there is none
.var    two_players: byte

; Shows the title until a start button is pressed with enough credits.
; Yields.
.proc   await_start
        call    show_spire
        show_page rules_page
        show_page start_prompt
        call    tune_playing
        bcc     @wait
        play    title_tune
@wait:  mov     b, 1
        test    [pad1.pressed], PAD_START
        bne     @pay
        mov     b, 2
        test    [pad2.pressed], PAD_START
        bne     @pay
@rest:  yield
        jmp     @wait
@pay:   unless_paid b, @short
        dec     b
        mov     [two_players], b
        ret
@short: print_centred PROMPT_ROW, "TWO PLAYERS NEED TWO COINS", INK_RED
        jmp     @rest
.end

; Stands the players at the foot of the tower, or wherever the floor switch lets them choose.
; Yields.
.proc   new_game
        call    stop_tune
        fill    player, 0, sizeof(player)
        fill    waiting, 0, sizeof(waiting)
        mov     [turn], 0
        mov     [player.floor], 1
        mov     [player.seed], [FRAME]
        call    deal_lives
        test    [DIP], FLOOR_SWITCH
        beq     @second
        mov     [player.highest], TOP_FLOOR
        call    choose_floor
        mov     [player.highest], [player.floor]
        call    give_items_due
@second:
        test    [two_players]
        beq     @done
        copy    waiting, player, sizeof(player)
        not     [waiting.seed]
@done:  ret
.end

; Gives the turn to the other player, if he has a life left.
; Changes: b
.proc   pass_turn, system
        test    [waiting.lives]
        beq     @done
        xor     [turn], 1
        mov     b, sizeof(climber)
@swap:  xchg.b  [player - 1 + b], [waiting - 1 + b]
        dec     b
        bne     @swap
@done:  ret
.end

; Says whose turn it is, if there are two.
; Changes: d, x, y
.proc   name_player, system
        test    [two_players]
        beq     @done
        print   12, 5, "PLAYER ", INK_SKY
        mov     b, [turn]
        add     b, '1'
        call    text_char
@done:  ret
.end
