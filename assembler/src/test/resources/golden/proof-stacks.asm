.include "std/for-tests.asm"

.var    flag: byte

.proc   uneven
        test    [flag]
        beq     @join
        push    a
        nop
@join:  ret
.end

.proc   grows
@again: push    a
        test    [flag]
        bne     @again
        exit
.end

.proc   shrinks
        push    x
        push    a
        test    [flag]
        beq     @join
        pop     a
@join:  pop     x
        ret
.end

.proc   forgets
        push    x
        push    a
        pop     a
        ret
.end

.proc   greedy
        pop     a
        ret
.end

.proc   empty
.end

.proc   only_data
        .byte   0
.end

.proc   returns
        ret
.end

.proc   rest
        yield
        ret
.end

.proc   nap
        jmp     rest
.end

.proc   hasty, system
        call    nap
        ret
.end

.proc   shallow
        push    x
        pop     x
        ret
.end

.proc   deep
        push    x
        push    x
        jmp     @on
@on:    call    used_proc
        exit
.end

.proc   onward
        jmp     deep
.end

.proc   roomy, system
.repeat 20
        push    x
.end
        exit
.end

all:    .table  uneven, grows, shrinks, forgets, greedy, empty, only_data

.job    jumper, resident
        jmp     returns
.end

.job    returner, resident
        call    hasty
        ret
.end

.job    popper, resident
        pop     a
        exit
.end

.job    diver, resident
.repeat 5
        push.w  0
.end
        call    shallow
        call    onward
.end

.job    lodger, resident
        call    roomy
.end

.interrupt timer
        nop
.end

.main
        sub     sp, 220
@frame: dispatch
        jmp     @frame
.end
