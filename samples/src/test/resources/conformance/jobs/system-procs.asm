; A system proc runs on the dispatcher's stack, and costs the job only its call.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.var    outer_sp: word
.var    inner_sp: word
TOP = JOB_STACKS + 16 * 17

.proc   plain
        ret
.end

.proc   inner, system
        mov     [inner_sp], sp
        ret
.end

.proc   outer, system
        mov     [outer_sp], sp
.repeat 20
        push    x
.end
        call    inner
.repeat 20
        pop     x
.end
        call    plain
        call    inner
        mov     d, $1234
        mov     f, V|C
        ret
.end

.proc   touch, system
.use    tagged
        mov     [me.tag], 5
        mov     [spr.x], 6
        ret
.end

.proc   change, system
        push    x
        become  changed
.end

.proc   leave, system
        push    x
        exit
.end

.job    caller, sprite
.use    tagged
.repeat 7, n
        push.w  n
.end
        call    outer
        expect_word sp, TOP - 14
        expect_word [sp], 6

        ; Registers and flags come back from it.
        expect_flags V|C
        expect_word d, $1234
        expect_word [outer_sp], STACK_TOP - 2
        expect_word [inner_sp], STACK_TOP - 4
        call    touch
        expect_byte [me.tag], 5
        expect_word [spr.x], 6
        mark    1
        yield
        call    change
        unreachable
.end

.job    changed, sprite
        expect_word sp, TOP
        mark    2
        yield
        call    leave
        unreachable
.end

.main
        ; Outside a job it is an ordinary proc.
        call    inner
        expect_word [inner_sp], STACK_TOP - 2

        push.w  $7777
        spawn   caller
.repeat 3
        dispatch
        expect_word sp, STACK_TOP - 2
.end
        expect_trail $12
        expect_state 16, STATE_FREE
        expect_word [sp], $7777
        pass
.end
