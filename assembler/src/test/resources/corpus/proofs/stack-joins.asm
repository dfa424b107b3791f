; exit, become, kill of oneself and a reset end a path at any depth.
.var    flag: byte
.var    saved_sp: word

.proc   dies
        exit
.end

.proc   sometimes_dies
        test    [flag]
        bne     dies
        ret
.end

.proc   later
        call    first
        ret
.end

.proc   first
        test    [flag]
        beq     @done
        call    later
        push    a
@done:  ret                             ;error stack: 0 bytes on one way here and 1 on another
.end

.proc   pops_half
        push    a
        pop     x                       ;error stack: this pops 2 bytes, but pops_half has pushed only 1 byte
        ret
.end

.proc   drops_too_many
        push    a
        add     sp, 2                   ;error stack: this pops 2 bytes
        ret
.end

.proc   makes_room
        sub     sp, 3
        lea     sp, [sp+1]
        pop     x
        ret
.end

.proc   switches
        mov     sp, [saved_sp]
        ret                             ;warning unproved: cannot tell where this returns to
.end

.proc   switches_on_purpose
.allow  stack
        push    a
        test    [flag]
        beq     @go
        mov     sp, x
@go:    pop     a
        ret
.end

.proc   falls_out
        call    sometimes_dies          ;error stack: falls_out runs into its .end
.end

.proc   starts_with_data                ;error stack: starts_with_data runs straight into data
        .byte   0
.end

.proc   calls_nothing
        call    starts_with_data
        ret
.end

.proc   into_ram
        jmp     $1000                   ;error stack: this can go to $1000
.end

.proc   local_subroutine
        call    @inner
        ret
@inner: pop     a                       ;error stack: the subroutine in local_subroutine has pushed nothing
        ret
.end

.job    ends, resident
        cmp     [flag], 1
        beq     @exit
        bmi     @kind
        bcs     @kill
        bvs     @reset
        push.b  0
        beq     @exit
        bmi     @kind
        bcs     @kill
        jmp     @reset
@exit:  exit
@kind:  become  reads_at_the_end, [me.slot]
@kill:  kill    [me.slot]
@reset: mov     [RESET], 1
.end

.job    reads_at_the_end, resident
        push.b  0
        test    [flag]
        beq     @kind
        push.b  0
@kind:  become  [sp]                    ;error stack: 1 byte on one way here and 2 on another
.allow  no-yield
.end

.job    goes_on, resident
        become  ends, 3
        kill    3                       ;error stack: goes_on runs into its .end
.end

.job    tail_of_no_return, resident
        push.b  0
        jmp     dies
.end

.interrupt vblank
        push    a
        reti                            ;error stack: reti finds 1 byte still on the stack
.end

.interrupt timer
        test    [flag]
        beq     @done
        push    a
@done:  reti                            ;error stack: 0 bytes on one way here and 1 on another
.end

all:    .table  later, pops_half, drops_too_many, makes_room, switches, switches_on_purpose, falls_out, calls_nothing
        .table  into_ram, local_subroutine

; Main may leave its stack, and start a thread with reti.
.main
        test    [flag]
        beq     @thread
        add     sp, 4
        ret
@thread: sub     sp, 11
        reti
.end
