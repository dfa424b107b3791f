; Tells the browser tests what it sees, through its saved data. Right moves a letter, and the second pad's B divides by zero.
        .title  "Witness"
        .saveid "witness"

.job    walker, sprite
        mov     [spr.tile], '#'
@turn:  test    [PAD1], PAD_RIGHT
        beq     @still
        inc     [spr.x]
@still: yield
        jmp     @turn
.end

.main
        inc.b   [SAVED + 6]                 ; power-ons and resets
        mov     [VOICE_PITCH], 440 * HZ
        mov     [VOICE_VOLUME], 15
        spawn   walker
@frame: mov.w   [SAVED], [PAD1]
        mov.w   [SAVED + 2], [PAD2]
        mov.b   [SAVED + 4], [COIN]
        mov.b   [SAVED + 5], [DIP]
        dispatch
        test    [PAD2], PAD_B
        beq     @fine
        mov     d, 0
        div     a, b
@fine:  wait
        jmp     @frame
.end
