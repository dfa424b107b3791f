; Sixteen bytes fit, and seventeen do not. A system proc costs only its call.
.macro  push_words n
.repeat n
        push.w  0
.end
.end

.proc   rest
        yield                           ;error stack: too_deep can need 17 bytes
        ret
.end

.proc   roomy, system
        push_words 20
.repeat 20
        pop     x
.end
        ret
.end

.job    just_fits, resident
        push_words 6
        call    rest
        push.w  0
        call    roomy
        exit
.end

.job    too_deep, resident
        push_words 6
        push.b  0
        call    rest
        exit
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
