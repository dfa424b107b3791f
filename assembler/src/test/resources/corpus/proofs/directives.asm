.allow  stack                           ;error block: must stand inside

.job    f, resident                     ;error reserved: f is reserved
.allow  lost-registers                  ;error argument: no proof called lost-registers
        spawn   f
        .targets f                      ;error block: has no indirect
        mov     x, 0
        jmp     x
        .targets nowhere                ;error unknown-name: nowhere
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
