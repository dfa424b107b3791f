.proc   uneven
        beq     @skip
        push    x
@skip:  pop     x                       ;error stack: 0 bytes on one way here and 2 on another
        ret
.end

.proc   leaves_some
        push    a
        ret                             ;error stack: ret finds 1 byte still on the stack
.end

.proc   greedy
        pop     x                       ;error stack: greedy has pushed nothing
        ret
.end

.proc   fine
        ret
.end

.proc   bad_tail
        push    a
        jmp     fine                    ;error stack: this tail call finds 1 byte
.end

.proc   into_end
        nop                             ;error stack: runs into its .end
.end

.proc   into_data
        nop                             ;error stack: runs into data
        .byte   0
.end

.proc   to_last_label
        beq     @done                   ;error stack: @done, where there is no instruction
        ret
@done:
.end

.proc   empty                           ;error stack: empty runs straight into its .end
.end

.proc   dies
        exit
.end

.job    returner, resident
        ret                             ;error stack: nothing called it
.end

.job    tail_returner, resident
        jmp     fine                    ;error stack: nothing called it
.end

.job    ends_in_callee, resident
        push.b  0
        call    dies
.end

all:    .table  uneven, leaves_some, greedy, bad_tail, into_end, into_data, to_last_label, empty

.main
@frame: wait
        dispatch
        jmp     @frame
.end
