; Coins and credits. The game supplies coin_sound.

MOST_CREDITS = 9

.var    credits: byte

; One credit each time that the switch closes, however long it stays so.
.job    coin_slot, resident
@open:  yield
        test    [COIN]
        beq     @open
        cmp     [credits], MOST_CREDITS
        bhs     @closed
        inc     [credits]
        play    coin_sound
@closed:
        yield
        test    [COIN]
        bne     @closed
        jmp     @open
.end
