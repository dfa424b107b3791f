; Under main or a handler, recursion is an error only if nothing can stop it.
.var    choice: byte

.proc   title
        wait
        call    game                    ;error stack: until it overflows
        ret
.end

.proc   game
        wait
        call    title
        ret
.end

.proc   menu
@wait:  wait
        test    [PAD1]
        beq     @wait
        call    menu                    ;warning stack: never returns
.end

.proc   count_down
        dec     a
        beq     @done
        call    count_down              ;warning stack: nothing bounds the stack of main
@done:  ret
.end

.proc   meant
.allow  stack
        dec     a
        beq     @done
        call    meant
@done:  ret
.end

.proc   starts_afresh
        mov     sp, SYSTEM_STACK + 256
        call    starts_afresh
.end

.proc   ping
        wait
        jmp     pong
.end

.proc   pong
        jmp     ping
.end

.proc   leaks
        push    a
        jmp     leaks_again             ;error stack: until it overflows
.end

.proc   leaks_again
        jmp     leaks
.end

.proc   tick
        call    tick                    ;error stack: until it overflows
        ret
.end

modes:  .table  title, menu, starts_afresh, ping, leaks

.interrupt vblank
        call    tick
        reti
.end

.main
        call    count_down
        call    meant
        jmp     modes, [choice]
.end
