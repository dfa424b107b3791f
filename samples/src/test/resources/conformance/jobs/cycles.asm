; Job instructions cost a fixed number of cycles, however many jobs live.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

TURN = 6
DISPATCH = 9

.job    crowd, sprite, group = 2
        sleep   1000
        unreachable
.end

.job    timed, sprite
.var    bytes: byte[4]
        yield
        sleep   1
        sleep   [me.bytes]
        become  rested
.end

.job    rested, sprite
        exit
.end

.job    operands, sprite, sprites = 3
.var    dx: word
.var    bytes: byte[4]
        start_clock
        add     [spr.x], [me.dx]
        expect_cycles 9
        start_clock
        mov     a, [me.slot]
        expect_cycles 4
        start_clock
        mov     a, [me.kind]
        expect_cycles 4
        start_clock
        mov     a, [spr1.hidden]
        expect_cycles 4
        start_clock
        mov     d, [spr2.x]
        expect_cycles 6
        mov     b, 0
        start_clock
        mov     a, [me.bytes+b]
        expect_cycles 5
        start_clock
        call    leaf
        expect_cycles 5 + 1 + 3
        exit
.end

.proc   leaf, system
        ret
.end

.macro  time_everything
        start_clock
        dispatch
        expect_cycles DISPATCH
        start_clock
        spawn   timed
        expect_cycles 18
        start_clock
        dispatch
        expect_cycles DISPATCH + TURN + 5   ; yield
        start_clock
        dispatch
        expect_cycles DISPATCH + TURN + 6   ; sleep
        start_clock
        dispatch
        expect_cycles DISPATCH + TURN + 7   ; sleep, reading a byte
        start_clock
        dispatch
        expect_cycles DISPATCH + TURN + 10 + 9 ; become, exit
        start_clock
        spawn   timed, 63
        expect_cycles 19
        start_clock
        spawn   timed, 63
        expect_cycles 19
        start_clock
        become  rested, 63
        expect_cycles 11
        start_clock
        find    63
        expect_cycles 6
        mov     a, NO_SLOT
        start_clock
        next    rested
        expect_cycles 6
        start_clock
        next
        expect_cycles 5
        start_clock
        next    group 1
        expect_cycles 6
        start_clock
        kill    63
        expect_cycles 10
        start_clock
        kill    group 4
        expect_cycles 34
.end

.main
        time_everything
.repeat 40
        spawn   crowd
.end
        dispatch
        time_everything
        start_clock
        kill    group 2
        expect_cycles 34
        spawn   operands
        dispatch
        pass
.end
