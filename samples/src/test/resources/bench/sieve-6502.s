; The BYTE sieve for sim65, run SIEVES times. It exits with 0 if every count was right.
; The table is 32 whole pages, so only high bytes are compared. Its extra entry, 16,385, is no prime.

PAGES   = 32
PRIMES  = 1899
struck  = $4000
END_PAGE = >struck + PAGES

        .export _main

        .zeropage
page:   .res 2                          ; the page being struck; its low byte stays 0
prime:  .res 2
count:  .res 2
left:   .res 2

        .code
_main:  lda     #<SIEVES
        sta     left
        lda     #>SIEVES
        sta     left+1

again:  lda     #0
        sta     page
        sta     count
        sta     count+1
        tax
clear:  .repeat PAGES, n
        sta     struck + 256 * n, x
        .endrepeat
        inx
        bne     clear

        lda     #>struck
        sta     scan+2
scan:   lda     struck, x               ; its high byte is patched, page by page
        beq     found
next:   inx
        bne     scan
        inc     scan+2
        lda     scan+2
        cmp     #END_PAGE
        bcc     scan

        lda     count
        eor     #<PRIMES
        bne     wrong
        lda     count+1
        eor     #>PRIMES
        bne     wrong
        lda     left
        bne     :+
        dec     left+1
:       dec     left
        lda     left
        ora     left+1
        beq     done
        jmp     again
wrong:  lda     #1
done:   ldx     #0
        rts

found:  inc     count
        bne     :+
        inc     count+1
:       txa                             ; prime = 2 * i + 3
        asl
        sta     prime
        lda     scan+2
        sta     page+1
        and     #PAGES - 1
        rol                             ; leaves C clear
        sta     prime+1
        lda     prime
        adc     #3
        sta     prime
        bcc     :+
        inc     prime+1
        clc
:       txa
        bcc     step

strike: sta     (page), y               ; A is a page number, so not 0; C is clear
        tya
step:   adc     prime
        tay
        lda     page+1
        adc     prime+1
        sta     page+1
        cmp     #END_PAGE
        bcc     strike
        bcs     next
