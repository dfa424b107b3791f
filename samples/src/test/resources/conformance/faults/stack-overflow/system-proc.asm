; A system proc has the dispatcher's stack, and no more.

.proc   deep, system
        push.w  1
        push.b  2                           ;! fault stack overflow
        pop     a
        pop     x
        ret
.end

.job    culprit, sprite
        call    deep
        exit
.end

.main
        mov     sp, SYSTEM_STACK + 2
        spawn   culprit
        dispatch
@idle:  wait
        jmp     @idle
.end
