; A spawn from a table may start any kind, but is unlikely to start one that no table names.
wave:   .byte   hero, giant

.job    hero, sprite
        test    [DIP]
        beq     @done
        become  super_hero              ;warning bad-kind: super_hero needs 2 sprites, but hero has only 1
@done:  exit
.end
.job    super_hero, sprite, sprites = 2
        yield
        become  hero
.end
.job    giant, sprite, sprites = 2
        yield
        become  dwarf
.end
.job    dwarf, sprite
        yield
        become  giant
.end

.main
        mov     b, [DIP]
        spawn   [wave+b]
@idle:  wait
        jmp     @idle
.end
