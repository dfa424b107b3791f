; C clear means that b is valid, through a wrapper and a tail call.

        .include "stage.inc"

.var    waiting: byte

.proc   take
        test    [waiting]
        beq     @none
        mov     b, [waiting]
        clc
        ret
@none:  sec
        ret
.end

.proc   take_later
        yield
        jmp     take
.end

.proc   take_doubled
        call    take_later
        bcs     @none
        shl     b, 1
        clc
@none:  ret
.end

.job    hero, resident
@ask:   call    take_doubled
        mov     [waiting], 21
        inc     [result]
        bcs     @ask
        movu    [result], b
        exit
.end
