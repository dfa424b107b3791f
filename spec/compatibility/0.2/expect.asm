; The programs' log: a line for each topic, with each value in hexadecimal. Beside each value in a source stands the one
; that the manual calls for. If they differ, the log has both, as SEEN!DUE. Nothing here changes a register or a flag.

C = 1
V = 2
Z = 4
N = 8

.var    seen:      word
.var    due:       word
.var    line_open: byte

.macro  topic name
        mov     [seen], @name
        call    log_topic
        jmp     @on
@name:  .text   name, ":", 0
@on:
.end

.macro  expect value, wanted
        mov     [seen], value
        mov     [due], wanted
        call    log_value
.end

.macro  expect_byte value, wanted
        movu    [seen], value
        mov     [due], lo(wanted)
        call    log_value
.end

.macro  expect_flags wanted
        mov.b   [seen], f
        mov.b   [seen+1], 0
        mov     [due], wanted
        call    log_value
.end

.macro  expect_carry wanted
        mov     [seen], 1
        bcs     @set
        mov     [seen], 0
@set:   mov     [due], wanted
        call    log_value
.end

.proc   end_line, system
        push    f
        test    [line_open]
        beq     @done
        mov     [DEBUG_OUT], '\n'
        mov     [line_open], 0
@done:  pop     f
        ret
.end

.proc   log_topic, system
        push    f
        push    x
        call    end_line
        mov     [line_open], 1
        mov     x, [seen]
@next:  mov     [DEBUG_OUT], [x+]
        test.b  [x]
        bne     @next
        pop     x
        pop     f
        ret
.end

.proc   log_value, system
        push    f
        push    x
        mov     [DEBUG_OUT], ' '
        mov     x, [seen]
        call    log_hex
        cmp     x, [due]
        beq     @done
        mov     [DEBUG_OUT], '!'
        mov     x, [due]
        call    log_hex
@done:  pop     x
        pop     f
        ret
.end

.proc   log_hex
.repeat 4, digit
        push    x
        shr     x, 12 - 4 * digit
        and     x, $F
        mov     [DEBUG_OUT], [@digits+x]
        pop     x
.end
        ret
@digits: .text  "0123456789ABCDEF"
.end

.proc   finish
        call    end_line
@idle:  wait
        jmp     @idle
.end
