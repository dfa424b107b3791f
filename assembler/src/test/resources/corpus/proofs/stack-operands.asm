.proc   argument
        mov     a, [sp+2]
        ret
.end

.proc   result
        mov.w   [sp+2], 0
        ret
.end

.proc   makes_no_room
        call    result                  ;warning unproved: changes the return address of makes_no_room
        ret
.end

.job    careless, resident
        call    argument                ;error stack: reaches past the 0 bytes that careless has pushed
        push.b  1
        call    argument
        mov     a, [sp-1]               ;error stack: below sp
        call    makes_no_room
        exit
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
