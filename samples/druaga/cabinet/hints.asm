; With the hint switch on, a floor's hint is on its card, and goes by a line at a time on the bottom border.

CARD_HINT_ROW = 20
TICKER_ROW    = BOTTOM_ROW - 1
LINE_FRAMES   = 2 * SECOND
STRIP_SPRITES = ICON_SPRITES + ICON_COUNT * sizeof(spr)

.tiles  strip_tile                      ; dark, to go behind text
.repeat 8
        .pixels "44444444"
.end
.end

; Writes the hint on the card, if the switch is on.
; Changes: d, x, y
.proc   show_card_hint, system
        test    [DIP], HINT_SWITCH
        beq     @done
        call    floor_hint
        mov     [text_ink], INK_SKY
        text_at 0, CARD_HINT_ROW
@line:  push    y
        call    centre_line
        pop     y
        add     y, 2 * LAYER_ROW
        cmp     b, '\n'
        beq     @line
@done:  ret
.end

; Writes one line of a string in the middle of a row.
; In: x = the line, y = the row
; Out: b = what ended it, 0 or '\n'; x = the byte after that
; Changes: d, x, y
.proc   centre_line, system
        mov     a, 0
@measure:
        cmp.b   [x+a], ' '
        blo     @indent
        inc     a
        jmp     @measure
@indent:
        neg     a
        add     a, SCREEN_COLUMNS
        and     a, ~1                   ; half as many cells, of two bytes each
        lea     y, [y+a]
@write: mov     b, [x+]
        cmp     b, ' '
        blo     @done
        call    text_char
        jmp     @write
@done:  ret
.end

.job    hint_ticker, resident, id = $50
.var    rest_of_hint: word
.var    line_frames:  byte
@idle:  yield
        call    is_hint_wanted
        bcs     @idle
        call    lay_strip
@first: call    floor_hint
@line:  erase_rows TICKER_ROW, 1
        mov     [text_ink], INK_SKY
        text_at 0, TICKER_ROW
        call    centre_line
        mov     [rest_of_hint], x
        mov     [line_frames], LINE_FRAMES
@read:  yield
        call    is_hint_wanted
        bcs     @hide
        dec     [line_frames]
        bne     @read
        mov     x, [rest_of_hint]
        cmp.b   [x-1], '\n'
        beq     @line
        jmp     @first
@hide:  erase_rows TICKER_ROW, 1
        fill    STRIP_SPRITES, 0, SCREEN_COLUMNS * sizeof(spr)
        jmp     @idle
.end

; Out: C is clear if a player is on a floor, with the switch on
.proc   is_hint_wanted, system
        test    [DIP], HINT_SWITCH
        beq     @no
        test    [demo]
        bne     @no
        cmp     [playing], 1
        ret
@no:    sec
        ret
.end

; Changes: x, y
.proc   lay_strip, system
        mov     y, STRIP_SPRITES
        mov     x, 0
@piece: mov     [y+spr.tile], strip_tile
        mov     [y+spr.x], x
        mov     [y+spr.y], TICKER_ROW * 8
        add     y, sizeof(spr)
        add     x, strip_tile.size
        cmp     x, SCREEN_WIDTH
        blo     @piece
        ret
.end
