.var    out: word

.macro  pause
        sleep   10
.end

.proc   look_up
        cmp     [out], 1
        bcs     @none
        mov     b, 1
@none:  ret
.end

.proc   ping
        call    pong
        ret
.end

.proc   pong
        test    [out]
        beq     @done
        call    ping
@done:  ret
.end

.job    first, resident
        mov     x, 1
        pause
        mov     [out], x
        call    look_up
        movu    [out], b
        yield
        push    x
        pop     y
        mov     [out], y
        become  second
.end

.job    second, resident
        mov     b, 4
        mov     [out], d
        call    ping
        exit
.end

.main
@frame: yield
        jmp     @frame
.end
