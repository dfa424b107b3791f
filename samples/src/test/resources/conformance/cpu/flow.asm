; Jumps, calls and tables. None changes a flag.

        .include "../check.inc"

.var    target: word
.var    index: byte

procs:  .table  one, two, three

.proc   one
        mark    1
        ret
.end

.proc   two
        mark    2
        ret
.end

.proc   three
        mark    3
        jmp     one                         ; a tail call
.end

.proc   return_address
        mov     x, [sp]
        mov     y, sp
        ret
.end

.main
.repeat 2, set
        mov     f, set * ALL_FLAGS

        ; A call pushes the address of the next instruction.
        call    return_address
@back:  expect_word x, @back
        expect_word y, STACK_TOP - 2
        expect_word sp, STACK_TOP

        ; Calls through a register, memory and a table.
        mov     x, one
        call    x
        mov     [target], two
        call    [target]
        mov     a, 2
        call    procs, a
        mov     [index], 1
        call    procs, [index]
        mov     b, 0
        call    procs, b
        expect_trail $123121

        ; Jumps through the same.
        mov     y, @by_register
        jmp     y
        unreachable
@by_register:
        mov     [target], @by_memory
        jmp     [target]
        unreachable
@by_memory:
        mov     a, 1
        jmp     @places, a
@places:
        .table  @wrong, @by_table, @wrong
@wrong: unreachable

        ; ret goes wherever the stack says.
@by_table:
        push.w  @returned
        ret
        unreachable
@returned:
        expect_flags set * ALL_FLAGS
.end
        pass
.end
