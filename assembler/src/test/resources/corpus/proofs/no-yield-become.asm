; A become goes on in the same turn, also through a table, a field or a register.
.var    seen: byte

ring:   .byte   77, by_table
either: .byte   rests, perhaps
safe:   .byte   rests, 3
        .text   "REST"

.job    rests, sprite
        yield
        exit
.end

.job    to_table, sprite
        become  [ring+1]
        .targets ring
.end

.job    by_table, sprite
        become  to_table                ;error no-yield: has no exit
.end

.job    perhaps, sprite
        mov     b, [seen]
        become  [either+b]              ;warning no-yield: may never end
        .targets either
.end

.job    to_field, sprite
.var    after: byte
        mov     [me.after], by_field
        become  [me.after]              ;warning no-yield: cannot tell which kind
.end

.job    by_field, sprite
        become  to_field
.end

.job    by_register, resident
        mov     a, by_register
        become  a                       ;warning no-yield: cannot tell which kind
.end

.job    patrol, sprite
        test    [seen]
        beq     @stay
        become  chase
@stay:  yield
        exit
.end

.job    chase, sprite
        test    [seen]
        bne     @stay
        become  patrol                  ;warning no-yield: may never end
@stay:  yield
        exit
.end

; These cannot come back in the same turn.
.job    yields_first, sprite
        yield
        become  [seen]
.end

.job    reads_table, sprite
        mov     b, 0
        mov     a, [safe+b]
        become  a
.end

.job    stores_kind, sprite
.var    after: byte
        mov     [me.after], rests
        become  [me.after]
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
