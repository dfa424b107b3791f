; C clear and C set are followed apart.
.var    out: byte

; C clear: b is set.
.proc   look_up
        cmp     [out], 1
        bcs     @none
        mov     b, 1
@none:  ret
.end

.proc   look_up_by_tail
        jmp     look_up
.end

.proc   store_if_clear
        bcs     @done
        mov     [out], b
@done:  ret
.end

.proc   store_if_set
        bcc     @done
        mov     [out], b
@done:  ret
.end

.proc   keeps_carry
        inc     [out]
        ret
.end

.proc   spoils_flags
        mov.b   [sp+2], 0
        ret
.end

.job    by_bcc, resident
        call    look_up_by_tail
        bcc     @good
        mov     [out], b                ;error lost-register: b is lost
        exit
@good:  mov     [out], b
        exit
.end

.job    by_bhi, resident
        call    look_up
        bhi     @good
        exit
@good:  mov     [out], b
        exit
.end

.job    by_bls, resident
        call    look_up
        bls     @maybe
        mov     [out], b
        exit
@maybe: mov     [out], b                ;error lost-register: b is lost
        exit
.end

.job    either_way, resident
        clc
        test    [out]
        bls     @done
        mov     [out], a                ;error lost-register: a is lost
@done:  exit
.end

.job    handed_on, resident
        call    look_up
        call    keeps_carry
        call    store_if_clear
        call    store_if_set            ;error lost-register: store_if_set needs b
        exit
.end

.job    carry_made_anew, resident
        call    look_up
        cmp     [out], 2
        bcs     @done
        mov     [out], b                ;error lost-register: b is lost
@done:  exit
.end

.job    saved_under_a_push, resident
        push.w  0
        call    look_up
        push    f
        sec
        call    keeps_carry
        pop     f
        bcs     @done
        mov     [out], b
@done:  exit
.end

.job    saved_and_overwritten, resident
        call    look_up
        push    f
        mov.b   [sp], 0
        pop     f
        bcs     @done
        mov     [out], b                ;error lost-register: b is lost
@done:  exit
.end

.job    overwritten_by_a_callee, resident
        call    look_up
        push    f
        call    spoils_flags
        pop     f
        bcs     @done
        mov     [out], b                ;error lost-register: b is lost
@done:  exit
.end

.job    another_byte_popped, resident
        call    look_up
        push    f
        push.b  0
        pop     f
        bcs     @done
        mov     [out], b                ;error lost-register: b is lost
@done:  exit
.end

.job    dropped_and_replaced, resident
        call    look_up
        push    f
        pop     a
        push.b  0
        pop     f
        bcs     @done
        mov     [out], b                ;error lost-register: b is lost
@done:  exit
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
