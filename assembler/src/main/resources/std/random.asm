; Chance, drawn from RANDOM.
;
; Every run gets the same numbers until the game seeds it: `mov [RANDOM], [FRAME]` when the player presses start.

; Picks a number from `least` to `most`, both included and either of them signed. Each is as likely as any other.
; Out: d = the number, which is also in b if it fits
; Changes: d
.macro  random_between least, most
        mov     d, most
        sub     d, least
        inc     d
        call    random_below
        add     d, least
.end

; Goes on in `chances` of 256 cases, from 0 to 255, and otherwise branches.
.macro  unless_lucky chances, target
        cmp.b   [RANDOM], chances
        bhs     target
.end

; Picks a number below a limit. Each is as likely as any other.
; In: d = the limit, where 0 stands for 65,536
; Out: d = the number
; Changes: d
.proc   random_below, system
        test    d
        beq     @any
        push    x
        push    d
        neg     d
        mod     d, [sp]                 ; 65,536 mod the limit: the draws that would favour some results
@draw:  mov     x, [RANDOM]
        cmp     x, d
        blo     @draw
        pop     d
        mod     x, d
        mov     d, x
        pop     x
        ret
@any:   mov     d, [RANDOM]
        ret
.end

; Puts bytes in a random order.
; In: x = their address, d = how many
; Changes: d, y
.proc   shuffle, system
        mov     y, d
@next:  cmp     y, 1
        bls     @done
        mov     d, y
        call    random_below
        dec     y
        push    y
        add     y, x
        xchg.b  [y], [x+d]
        pop     y
        jmp     @next
@done:  ret
.end
