; With no .targets, the only kind that is stored in the field is checked.
.job    hero, sprite
.var    next_kind: byte
        mov     [me.next_kind], giant
        yield
        become  [me.next_kind]          ;warning bad-kind: giant needs 2 sprites, but hero has only 1
.end

.job    giant, sprite, sprites = 2
        exit
.end

.main
        spawn   hero
@frame: wait
        dispatch
        jmp     @frame
.end
