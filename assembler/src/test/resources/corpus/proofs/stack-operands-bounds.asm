; [sp+n] may reach the last byte that was pushed for it, and no further.
.var    flag: byte

.proc   word_argument
        push    a
        test.w  [sp+3]
        pop     a
        ret
.end

.proc   passes_on
        push    a
        call    far_argument
        pop     a
        ret
.end

.proc   far_argument
        test.b  [sp+5]
        ret
.end

.proc   very_far
        test.b  [sp+100]
        ret
.end

.proc   ping
        dec     [flag]
        beq     pong
        ret
.end

.proc   pong
        test    [flag]
        beq     pang
        jmp     ping
.end

.proc   pang
        test.b  [sp+2]
        jmp     ping
.end

.proc   reads_return_address
        test.w  [sp]
        ret
.end

.proc   writes_return_address
        inc.b   [sp+1]                  ;warning unproved: this changes the return address of writes_return_address
        ret
.end

.proc   skips_on_purpose
.allow  stack
        inc.w   [sp]
        ret
.end

.proc   go_between
        call    writes_return_address
        call    skips_on_purpose
        ret
.end

.proc   own_pushes, system
        push.w  0
        call    word_argument
        call    very_far                ;error stack: the code that this leads to reaches past the pushes of own_pushes
        pop     x
        ret
.end

.job    exact, resident
        push.w  0
        test.w  [sp]
        call    word_argument
        call    passes_on
        call    ping
        call    reads_return_address
        call    go_between
        lea     x, [sp+9]
        lea     x, [sp-1]
        push.b  0
        pop.b   [sp+1]
        exit
.end

.job    short, resident
        call    passes_on               ;error stack: reaches past the 0 bytes that short has pushed
        call    ping                    ;error stack: reaches past the 0 bytes
        push.b  0
        call    word_argument           ;error stack: reaches past the 1 byte that
        test.w  [sp]                    ;error stack: this reaches past the 1 byte that
        call    very_far                ;error stack: reaches past the 1 byte that
        push.b  0
        pop.b   [sp+1]                  ;error stack: this reaches past the 2 bytes that
        exit
.end

.proc   looks_up, system
        push.b  0
        test.b  [sp+1]                  ;error stack: this reaches past the pushes of looks_up
        pop     a
        ret
.end

.job    caller, resident
        call    looks_up
        call    own_pushes
        exit
.end

.main
        inc.w   [sp]
@frame: dispatch
        jmp     @frame
.end
