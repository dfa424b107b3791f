; A reti must find an interrupt's frame on top of the stack, or a frame that the program has made.
.var    choice: byte
.var    other_sp: word

.proc   finish
        reti
.end

.proc   called
        reti                            ;error stack: the return address of a call
.end

.proc   passes_on
        jmp     called_then_jumped_to
.end

.proc   called_then_jumped_to
        reti                            ;error stack: the return address of a call
.end

.proc   pushes
        push    x
        reti                            ;error stack: reti finds 2 bytes still on the stack
.end

.proc   after_a_push
        reti                            ;error stack: reti finds 1 byte still on the stack
.end

.proc   balanced
        push    x
        pop     x
        jmp     finish
.end

.proc   switches_thread
        xchg    sp, [other_sp]
        reti
.end

.proc   from_main
        reti                            ;error stack: no interrupt to return from
.end

.proc   starts_thread
        push.w  0
        push.w  finish
        sub     sp, 7
        reti
.end

.proc   saves_registers
        push    y
        push    x
        push    d
        push    f
        reti
.end

endings: .table finish, balanced, switches_thread, pushes

.interrupt vblank
        test    [choice]
        bmi     @call
        bne     @push
        jmp     endings, [choice]
@push:  push    a
        jmp     after_a_push
@call:  call    called
.end

.interrupt timer
        test    [choice]
        bmi     @local
        call    passes_on
@local: call    @inner
@inner: reti                            ;error stack: the return address of a call
.end

.main
        cmp     [choice], 1
        blo     @own
        beq     @proc
        bmi     @frame
        push.w  0
        call    saves_registers
@frame: call    starts_thread
@proc:  call    from_main
@own:   push    x
        reti                            ;error stack: no interrupt to return from
.end
