; Text, numbers and pictures on the layers.

CELL    = 2                             ; bytes
COLUMNS = SCREEN_WIDTH / 8

.var    pen: word                       ; the palette bits of the cells being written

; One line of a page.
.macro  line column, row, ink, words
        .word   LAYER1 + row * LAYER_ROW + column * CELL, ink * CELL_PALETTE
        .text   words, 0
.end

.macro  end_page
        .word   0
.end

.macro  show page
        mov     x, page
        call    print_page
.end

.macro  show_number column, row, ink, value
        mov     d, value
        mov     y, LAYER1 + row * LAYER_ROW + column * CELL
        mov     [pen], ink * CELL_PALETTE
        call    print_number
.end

.macro  erase_rows first, count
        fill    LAYER1 + first * LAYER_ROW, 0, count * LAYER_ROW
.end

; Draws a whole sheet of 8-pixel tiles that is `width` tiles wide.
.macro  show_picture layer, column, row, sheet, width
        mov     d, sheet + sheet.palette * CELL_PALETTE
        mov     y, layer + row * LAYER_ROW + column * CELL
@row:   lea     x, [y+width * CELL]
@cell:  mov     [y+], d
        inc     d
        cmp     y, x
        bne     @cell
        add     y, LAYER_ROW - width * CELL
        cmp     d, sheet + sheet.count + sheet.palette * CELL_PALETTE
        bne     @row
.end

; In: x = a page. Changes d, x, y.
.proc   print_page, system
@line:  mov     y, [x+]
        test    y
        beq     @done
        mov     [pen], [x+]
@next:  movu    d, [x+]
        test    d
        beq     @line
        or      d, [pen]
        mov     [y+], d
        jmp     @next
@done:  ret
.end

; Writes a number leftward from its last digit, with no leading zeros.
; In: d = the number, y = the cell of its last digit, [pen]. Changes d, x, y.
.proc   print_number, system
@digit: mov     x, d
        mod     x, 10
        add     x, '0'
        or      x, [pen]
        mov     [y], x
        sub     y, CELL
        div     d, 10
        bne     @digit
        ret
.end
