; Numbers from 0 to 99,999,999, for scores.
;
; Declare one as `.var score: bignum`, and give it to the macros in brackets: `bignum_add [score], 500`.

        .include "std/text.asm"

BIGNUM_MOST = 99_999_999                ; The largest bignum.
_HALF       = 10_000                    ; what the high half counts in
_HALF_WIDTH = 4

; A number of eight decimal digits.
.struct bignum
.var    low:  word                      ; The last four digits.
.var    high: word                      ; The first four.
.end

; Puts a bignum in the ROM, to copy or compare with.
.macro  bignum_data value
        .assert value >= 0 && value <= BIGNUM_MOST, "a bignum is from 0 to 99,999,999"
        .word   value % _HALF, value / _HALF
.end

; Sets a bignum to a constant.
; Changes: x
.macro  bignum_set place, value
        .assert value >= 0 && value <= BIGNUM_MOST, "a bignum is from 0 to 99,999,999"
        lea     x, place
        mov     [x+bignum.low], value % _HALF
        mov     [x+bignum.high], value / _HALF
.end

; Sets a bignum to another.
; Changes: x, y
.macro  bignum_copy place, value
        lea     y, value
        lea     x, place
        copy    x, y, sizeof(bignum)
.end

; Adds an unsigned word, and stops at BIGNUM_MOST.
; Changes: d, x
.macro  bignum_add place, value
        mov     d, value
        lea     x, place
        call    _bignum_add
.end

; Subtracts an unsigned word, if the bignum has that much.
; Out: C is set if it has not, and then it stays as it was
; Changes: d, x
.macro  bignum_sub place, value
        mov     d, value
        lea     x, place
        call    _bignum_sub
.end

; Compares two bignums.
; Out: Z and C as after cmp, for beq, bne, blo, bls, bhi and bhs
; Changes: x, y
.macro  bignum_cmp place, value
        lea     y, value
        lea     x, place
        cmp     [x+bignum.high], [y+bignum.high]
        bne     @known
        cmp     [x+bignum.low], [y+bignum.low]
@known:
.end

; Writes a bignum in decimal, padded on the left to `width` cells.
; Out: y = the next cell
; Changes: d, x, y
.macro  print_bignum column, row, value, width = 8, ink = 0, pad = ' '
        mov     [text_ink], ink
        lea     x, value
        mov     d, pad << 8 | width
        text_at column, row
        call    text_bignum
.end

; Writes a bignum in decimal, padded on the left. A number that needs more cells takes them.
; In: x = its address, a = the character to pad with, b = the width, y = the cell
; Out: y = the next cell
; Changes: d, x, y
.proc   text_bignum, system
        push    [x+bignum.low]
        mov     x, [x+bignum.high]
        test    x
        beq     @low
        sub     b, _HALF_WIDTH
        bhs     @high
        mov     b, 0
@high:  call    text_number
        mov     d, '0' << 8 | _HALF_WIDTH
@low:   pop     x
        call    text_number
        ret
.end

.proc   _bignum_add, system
        push    d
        mod     d, _HALF
        add     [x+bignum.low], d
        pop     d
        div     d, _HALF
        cmp     [x+bignum.low], _HALF
        blo     @high
        sub     [x+bignum.low], _HALF
        inc     d
@high:  add     [x+bignum.high], d
        cmp     [x+bignum.high], _HALF
        blo     @done
        mov     [x+bignum.low], _HALF - 1
        mov     [x+bignum.high], _HALF - 1
@done:  ret
.end

.proc   _bignum_sub, system
        push    y
        mov     y, d
        mod     y, _HALF
        div     d, _HALF
        neg     y
        add     y, [x+bignum.low]
        bpl     @high
        add     y, _HALF
        inc     d
@high:  cmp     [x+bignum.high], d
        blo     @done
        mov     [x+bignum.low], y
        sub     [x+bignum.high], d
@done:  pop     y
        ret
.end
