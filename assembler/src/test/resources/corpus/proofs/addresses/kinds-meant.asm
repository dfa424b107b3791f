; A job keeps its slots, so it may shrink and grow back.
.job    giant, sprite, sprites = 3
        yield
        test    [DIP]
        beq     @shrink
        call    die
@shrink: become dwarf
.end
.job    dwarf, sprite
        yield
        become  middling
.end
.job    middling, sprite, sprites = 2
        yield
        become  giant
.end
.job    gnat, sprite
        yield
        call    die
        exit
.end
.job    wreck, sprite, sprites = 2
        exit
.end
.job    clock, resident
        become  alarm
.end
.job    alarm, resident
        exit
.end

.proc   die
        cmp     [me.kind], giant
        bne     @done
        become  wreck
@done:  ret
.end

.main
        spawn   giant, 16
        spawn   gnat, 79
        spawn   clock, 15
        become  giant, 16
        become  giant, 200
        mov     a, NO_SLOT
        next    dwarf
        become  giant, a
        mov     b, 16
@row:   spawn   gnat, b
        inc     b
        cmp     b, 80
        blo     @row
        spawn   [DIP]
@idle:  wait
        jmp     @idle
.end
