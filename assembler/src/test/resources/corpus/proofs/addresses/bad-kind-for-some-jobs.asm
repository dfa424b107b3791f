; A giant that shrank may grow back, but a job that was spawned as a dwarf has no room to.
.job    giant, sprite, sprites = 2
        yield
        become  dwarf
.end

.job    dwarf, sprite
        yield
        test    [DIP]
        beq     @gone
        become  giant                   ;warning bad-kind: giant needs 2 sprites, but a job that was spawned as dwarf has only 1
@gone:  exit
.end

.main
        spawn   giant
        spawn   dwarf
@frame: wait
        dispatch
        jmp     @frame
.end
