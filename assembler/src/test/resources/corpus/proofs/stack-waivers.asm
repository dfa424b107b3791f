; .allow waives a proof for every path through its block, and for no other.
.macro  push_words n
.repeat n
        push.w  0
.end
.end

.proc   deep_on_purpose
.allow  stack
        push_words 8
        exit
.end

.proc   deep
        push.w  0
        push.w  0
        exit
.end

.proc   recurses_on_purpose
.allow  stack
        call    recurses_on_purpose
.end

.proc   inner, system
        yield                           ;error stack: inner is a system proc
        ret
.end

.proc   outer, system
        call    inner
        ret
.end

.proc   shared
.repeat 8
        push.w  0                       ;error stack: one can need 18 bytes
.end
        exit
.end

.job    waived_below, resident
        call    deep_on_purpose
.end

.job    waived_above, resident
.allow  stack
        push_words 6
        call    deep
.end

.job    waived_recursion, resident
        call    recurses_on_purpose
.end

.job    told_once, resident
        call    outer
        exit
.end

.job    one, resident
        call    shared
.end

.job    two, resident
        call    shared
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
