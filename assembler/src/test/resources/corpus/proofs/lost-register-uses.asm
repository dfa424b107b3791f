; Addresses use registers, summaries go round rings of procs, and one loss gives one error.
.var    out: word

.proc   ping
        test    [out]
        beq     @done
        jmp     pong
@done:  ret
.end

.proc   pong
        mov     [out], y
        yield
        mov     y, 0
        jmp     ping
.end

.proc   flip
        bcs     flop
        ret
.end

.proc   flop
        mov     [out], x
        clc
        jmp     flip
.end

.proc   trusted
.allow  lost-register
        mov     [out], x
        ret
.end

.proc   through
        call    trusted
        ret
.end

.proc   rest_unseen
.allow  lost-register
        yield
        ret
.end

.job    addresses, resident
        test.b  [x]                     ;error lost-register: x is lost
        test.b  [y+1]                   ;error lost-register: y is lost
        test.b  [out+b]                 ;error lost-register: b is lost
        yield
        test.b  [x+]                    ;error lost-register: x is lost
        test.b  [-y]                    ;error lost-register: y is lost
        yield
        mov     [x+a], y                ;error lost-register: a, x and y are lost
        exit
.end

.job    carry_in, resident
        sbc     b, b                    ;error lost-register: flag C is lost
        sub     a, a
        xor     x, x
        mov     [out], x
        xor     a, b
        yield
        sub     x, y                    ;error lost-register: x and y are lost
        exit
.end

.job    walker, resident
        mov     a, NO_SLOT
        next
        mov     [x], y
        inc     a
        inc     b                       ;error lost-register: b is lost
        exit
.end

.job    in_a_ring, resident
        mov     x, 0
        call    ping                    ;error lost-register: ping needs y
        mov     [out], x                ;error lost-register: x is lost
        exit
.end

.job    in_a_ring_by_carry, resident
        clc
        call    flip
        sec
        call    flip                    ;error lost-register: flip needs x
        exit
.end

.job    told_once, resident
        test    [out]
        beq     @other
        inc     x                       ;error lost-register: x is lost
        inc     y                       ;error lost-register: y is lost
        exit
@other: inc     x
        inc     y
        exit
.end

.job    waived_in_a_callee, resident
        call    through
        exit
.end

.job    after_unseen_code, resident
.allow  unproved
        call    [out]
        bcs     @set
        inc     x
        yield
        inc     x                       ;error lost-register: x is lost
        exit
@set:   inc     y
        yield
        inc     y                       ;error lost-register: y is lost
        exit
.end

.main
        inc     a
@frame: dispatch
        jmp     @frame
.end
