.var    out: word

.macro  pause
        yield
.end

.macro  long_pause
        pause
.end

.macro  set_and_use
        mov     y, 1
        yield
        mov     [out], y
.end

.proc   set_x
        mov     x, 1
        ret
.end

.proc   nap
        call    rest
        ret
.end

.proc   rest
        push    x
        yield
        pop     x
        ret
.end

.proc   store
        call    store_x
        ret
.end

.proc   store_x
        add     [out], x
        ret
.end

.proc   store_argument
        add     [out], [sp+2]
        ret
.end

.proc   fails_with_b
        cmp     [out], 1
        bcc     @done
        mov     b, 1
@done:  ret
.end

.proc   run_jobs
        dispatch
        ret
.end

.job    deep, sprite
        call    set_x
        call    rest
        long_pause
        call    store
        exit
.end

.job    flags, sprite
        cmp     [out], 1
        call    nap
        bgt     @done
        yield
        mov     [out], f
@done:  exit
.end

.job    several, sprite
        mov     y, 0
        sleep   2
        mov     [x+d], y
        set_and_use
        exit
.end

.job    halves, sprite
        mov     a, 1
        mov     [out], d
        yield
        call    fails_with_b
        movu    [out], b
        exit
.end

.job    stacked, sprite
        yield
        push    x
        call    store_argument
        mov     x, 0
        yield
        mov     y, 0
        xchg    x, y
        add     y, 1
        exit
.end

.main
@frame: mov     x, 0
        dispatch
        add     x, [x]
        call    run_jobs
        mov     x, [y]
        jmp     @frame
.end
