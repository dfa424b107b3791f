; Text and numbers in the font, on a layer whose tile base is 0.
;
; The macros write on layer 1, at a column and row that are known at build time. An ink is a palette: with the default
; palettes, 0 is white and n is colour n. The procs write at any cell, and leave y at the next, so they can follow a
; macro or one another.

CELL_SIZE      = 2                      ; The bytes in a cell.
SCREEN_COLUMNS = SCREEN_WIDTH / 8       ; The cells across the screen.
SCREEN_ROWS    = SCREEN_HEIGHT / 8      ; The cells down the screen.

.var    text_ink: byte                  ; The palette that the procs write in. Each print macro sets it.

; Writes a string.
; Out: y = the next cell
; Changes: d, x, y
.macro  print column, row, words, ink = 0
        mov     [text_ink], ink
        text_at column, row
        mov     x, @words
        call    text_string
        jmp     @done
@words: .text   words, 0
@done:
.end

; Writes a string of one line in the middle of a row.
; Out: y = the next cell
; Changes: d, x, y
.macro  print_centred row, words, ink = 0
        print   (SCREEN_COLUMNS - sizeof(words)) / 2, row, words, ink
.end

; Writes an unsigned word in decimal, padded on the left to `width` cells.
; Out: y = the next cell
; Changes: d, x, y
.macro  print_number column, row, value, width = 5, ink = 0, pad = ' '
        mov     [text_ink], ink
        mov     x, value
        mov     d, pad << 8 | width
        text_at column, row
        call    text_number
.end

; Writes an unsigned byte in decimal, padded on the left to `width` cells.
; Out: y = the next cell
; Changes: d, x, y
.macro  print_byte column, row, value, width = 3, ink = 0, pad = ' '
        mov     [text_ink], ink
        movu    x, value
        mov     d, pad << 8 | width
        text_at column, row
        call    text_number
.end

; Writes a word as four hexadecimal digits.
; Out: y = the next cell
; Changes: d, x, y
.macro  print_hex column, row, value, ink = 0
        mov     [text_ink], ink
        mov     x, value
        mov     b, 4
        text_at column, row
        call    text_hex
.end

; Empties `width` cells of a row.
.macro  erase column, row, width
        fill    LAYER1 + row * LAYER_ROW + column * CELL_SIZE, 0, width * CELL_SIZE
.end

; Empties whole rows: by default, all of layer 1.
.macro  erase_rows first = 0, count = SCREEN_ROWS
        fill    LAYER1 + first * LAYER_ROW, 0, count * LAYER_ROW
.end

; Points at a cell whose place is known at build time.
; Out: y = the cell
; Changes: y
.macro  text_at column, row, layer = LAYER1
        mov     y, layer + row * LAYER_ROW + column * CELL_SIZE
.end

; Points at a cell of layer 1 whose place is worked out as the game runs.
; In: a = the column, b = the row
; Out: y = the cell
; Changes: y
.proc   text_locate, system
        movu    y, b
        mul     y, LAYER_ROW
        lea     y, [y+a]
        lea     y, [y+LAYER1+a]
        ret
.end

; Writes one character, or any tile up to 255.
; In: b = the character, y = the cell
; Out: y = the next cell
; Changes: y
.proc   text_char, system
        mov     [y+], b
        mov     [y], [text_ink]
        mul.b   [y+], hi(CELL_PALETTE)
        ret
.end

; Writes a string that ends with 0. After `\n` it goes on one row down, under its first character.
; In: x = the string, y = the cell
; Out: x = the byte after the 0, y = the next cell
; Changes: d, x, y
.proc   text_string, system
        mov     a, [text_ink]
        mul     a, hi(CELL_PALETTE)
@line:  push    y
@next:  mov     b, [x+]
        test    b
        beq     @done
        cmp     b, '\n'
        beq     @down
        mov     [y+], d
        jmp     @next
@down:  pop     y
        add     y, LAYER_ROW
        jmp     @line
@done:  pop     d
        ret
.end

; Writes an unsigned word in decimal, padded on the left. A number that needs more cells takes them.
; In: x = the number, a = the character to pad with, b = the width, y = the cell
; Out: y = the next cell
; Changes: d, x, y
.proc   text_number, system
        push    x
@count: test    b                       ; each digit takes the place of a pad
        beq     @full
        dec     b
@full:  div     x, 10
        bne     @count
        xchg    a, b
        test    a
        beq     @padded
@pad:   call    text_char
        dec     a
        bne     @pad
@padded:
        pop     x
        mov     d, x
@skip:  add     y, CELL_SIZE
        div     d, 10
        bne     @skip
        push    y
@digit: mov     d, x                    ; from the last to the first
        mod     d, 10
        add     b, '0'
        mov     a, [text_ink]
        mul     a, hi(CELL_PALETTE)
        mov     [-y], d
        div     x, 10
        bne     @digit
        pop     y
        ret
.end

; Writes a signed word in decimal, with no padding.
; In: x = the number, y = the cell
; Out: y = the next cell
; Changes: d, x, y
.proc   text_signed, system
        test    x
        bpl     @digits
        neg     x
        mov     b, '-'
        call    text_char
@digits:
        mov     d, 0
        call    text_number
        ret
.end

; Writes the last digits of a word in hexadecimal.
; In: x = the number, b = how many digits, from 1 to 4, y = the cell
; Out: y = the next cell
; Changes: d, y
.proc   text_hex, system
        mov     a, b
        shl     a, 2                    ; the bits still to write
@digit: sub     a, 4
        push    x
        shr     x, a
        and     x, $F
        mov     b, [_hex_digits+x]
        pop     x
        call    text_char
        test    a
        bne     @digit
        ret
.end

_hex_digits:
        .text   "0123456789ABCDEF"
