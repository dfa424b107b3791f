; The top of the tower: Tam and Isel meet, Aurin comes down, and the sun rises.

ROOF_ROW     = 14
ROOF_Y       = ROOF_ROW * 8 - people.size
MIDDLE_X     = SCREEN_WIDTH / 2
GODDESS_Y    = ROOF_Y - 40
VERSE_ROW    = 18
VERSE_FRAMES = 6 * SECOND
DAWN_STEPS   = 6
DAWN_STEP    = rgb(16, 8, 16)

.var    ending_reached: byte

.data   first_verse
        centred VERSE_ROW, "The three rods took light,"
        centred VERSE_ROW + 2, "and the stone let Isel go."
        centred VERSE_ROW + 5, "\"You took your time,\"", INK_SKY
        centred VERSE_ROW + 7, "she said, and smiled.", INK_SKY
.end

.data   second_verse
        centred VERSE_ROW, "Aurin came for her spark,"
        centred VERSE_ROW + 2, "and found it grown to a fire."
        centred VERSE_ROW + 5, "Then Isel sang,", INK_SKY
        centred VERSE_ROW + 7, "and it was morning.", INK_SKY
.end

.data   last_verse
        centred VERSE_ROW + 1, "THE END", INK_GOLD
        centred VERSE_ROW + 4, "You climbed all sixty floors."
        centred VERSE_ROW + 6, "Thank you for playing."
.end

; Yields.
.proc   play_ending
        mov     [ending_reached], 1
        call    clear_screen
        call    lay_roof
        play    ending_tune
        spawn   tam_at_last
        spawn   isel_at_last
        show_page first_verse
        sleep   VERSE_FRAMES

        spawn   aurin_at_last
        erase_rows VERSE_ROW, BOTTOM_ROW - VERSE_ROW
        show_page second_verse
        mov     b, DAWN_STEPS
@dawn:  push    b
        sleep   VERSE_FRAMES / DAWN_STEPS
        add     [BACKDROP], DAWN_STEP
        pop     b
        dec     b
        bne     @dawn

        erase_rows VERSE_ROW, BOTTOM_ROW - VERSE_ROW
        show_page last_verse
        sleep   2 * VERSE_FRAMES
        sub     [BACKDROP], DAWN_STEPS * DAWN_STEP
        jmp     stop_tune
.end

; Changes: y
.proc   lay_roof, system
        text_at 0, ROOF_ROW, LAYER0
@stone: mov.w   [y+LAYER_ROW], STONE + WALL_ACROSS
        mov.w   [y+], STONE + RAMPART
        cmp     y, LAYER0 + (ROOF_ROW + 1) * LAYER_ROW
        blo     @stone
        ret
.end

.job    tam_at_last, sprite, id = $53, group = SCENE
.use    body
        dress   hero_sheet
        mov     [me.facing], RIGHT
        mov     [spr.y], ROOF_Y
@walk:  call    show_stride
        sleep   2
        inc     [spr.x]
        cmp     [spr.x], MIDDLE_X - hero_sheet.size
        blo     @walk
@stand: yield
        jmp     @stand
.end

.job    isel_at_last, sprite, id = $54, group = SCENE
        wear    people, CAPTIVE_PICTURE
        mov     [spr.x], SCREEN_WIDTH - people.size
        mov     [spr.y], ROOF_Y
@frame: sleep   2
        flicker [spr.tile], people, CAPTIVE_PICTURE, 16
        cmp     [spr.x], MIDDLE_X
        beq     @frame
        dec     [spr.x]
        jmp     @frame
.end

.job    aurin_at_last, sprite, id = $55, group = SCENE
        wear    people, GODDESS_PICTURE
        mov     [spr.x], MIDDLE_X - people.size / 2
        mov     [spr.y], STATUS_ROWS * 8
@frame: sleep   4
        flicker [spr.tile], people, GODDESS_PICTURE, 16
        cmp     [spr.y], GODDESS_Y
        beq     @frame
        inc     [spr.y]
        jmp     @frame
.end
