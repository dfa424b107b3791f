.var    action: word

.proc   rest
        yield
        ret
.end

.proc   idle
        ret
.end

actions: .table idle, rest

.job    blind, resident
        call    [action]                ;warning unproved: cannot tell where this call goes
        di                              ;error no-yield: di is a fault in a job
        exit
.end

.job    waived, resident
.allow  unproved, lost-register
        inc     a
        jmp     [action]
.end

.job    listed, resident
        mov     a, 0
        call    [action]
        .targets idle, rest
        inc     a                       ;error lost-register: a is lost
        call    [action]
        .targets actions
        inc     a                       ;error lost-register: a is lost
        call    actions, a
        inc     a                       ;error lost-register: a is lost
        exit
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
