; The last two floors speak to the player, in a line that takes the place of the top of the border.

HERALD_ROW = 2

.var    herald_line: byte[SCREEN_COLUMNS + 1]

; Shows a string of a .data block, in place of the last.
; Changes: d, x, y
.macro  proclaim block, words
        load    herald_line, block, words, sizeof(words)
        mov     a, (SCREEN_COLUMNS + 1 - sizeof(words)) / 2
        call    show_herald_line
.end

; Shows herald_line on a bare strip, since it could not be read against the stones.
; In: a = the column
; Changes: d, x, y
.proc   show_herald_line, system
        call    fall_silent
        fill    LAYER0 + HERALD_ROW * LAYER_ROW, 0, LAYER_ROW
        mov     b, HERALD_ROW
        call    text_locate
        mov     [text_ink], INK_GOLD
        mov     x, herald_line
        jmp     text_string
.end

; Takes the line away.
.proc   fall_silent, system
        erase_rows HERALD_ROW, 1
        ret
.end
