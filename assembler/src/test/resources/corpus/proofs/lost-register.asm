.var    out: word

.proc   maybe_rest
        test    [RANDOM]
        beq     @done
        yield
@done:  ret
.end

.proc   keeps_x
        push    x
        call    maybe_rest
        pop     x
        ret
.end

.proc   store
        mov     [out], y
        ret
.end

.proc   look_up
        test    [RANDOM]
        beq     @none
        mov     b, 1
        clc
        ret
@none:  sec
        ret
.end

.job    at_entry, resident
        inc     a                       ;error lost-register: a is lost here, because a job starts
        inc     a
        xor     b, b
        mov     [out], d
        exit
.end

.job    in_callee, resident
        mov     x, 0
        mov     y, 0
        call    keeps_x
        mov     [out], x
        call    store                   ;error lost-register: store needs y
        mov     [out], y
        exit
.end

.job    through_the_stack, resident
        mov     a, 1
        push    d
        yield
        pop     b
        pop     a
        movu    [out], a
        movu    [out], b                ;error lost-register: b is lost
        exit
.end

.job    flags, resident
        clc
        push    f
        sleep   2
        pop     f
        bcs     @done
        beq     @done                   ;error lost-register: flag Z is lost
@done:  exit
.end

.job    verdict, resident
        call    look_up
        bcs     @none
        movu    [out], b
        exit
@none:  movu    [out], b                ;error lost-register: b is lost
        exit
.end

.job    saved_verdict, resident
        call    look_up
        push    f
        push    b
        yield
        pop     b
        pop     f
        bcs     @none
        movu    [out], b
        exit
@none:  movu    [out], b                ;error lost-register: b is lost
        exit
.end

.job    walker, resident
        spawn   walker
        mov     [out], x
        yield
        next                            ;error lost-register: a is lost
        exit
.end

.interrupt timer
        dispatch
        mov     [out], x                ;error lost-register: because dispatch runs before it
        reti
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
