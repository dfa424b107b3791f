; The BYTE sieve: counts the odd primes up to 16,383, SIEVES times (give it with -D).
; It exits with 0 if every count was right.

CANDIDATES = 8191                       ; candidate i stands for 2 * i + 3
PRIMES     = 1899

.var    struck: byte[CANDIDATES]

.main
        push.w  SIEVES
@again: fill    struck, 0, CANDIDATES
        push.w  0                       ; the count, since the candidates fill the RAM
        mov     y, struck
@scan:  test.b  [y+]
        bne     @next
        inc.w   [sp]
        lea     d, [y-struck]           ; i + 1
        add     d, d
        inc     d                       ; the prime
        lea     x, [y-1]
        jmp     @step
@strike:
        mov.b   [x], 1
@step:  add     x, d
        cmp     x, struck + CANDIDATES
        blo     @strike
@next:  cmp     y, struck + CANDIDATES
        blo     @scan

        pop     d
        sub     d, PRIMES
        bne     @done
        dec.w   [sp]
        bne     @again
@done:  or      a, b
        mov     [DEBUG_EXIT], a
@idle:  jmp     @idle
.end
