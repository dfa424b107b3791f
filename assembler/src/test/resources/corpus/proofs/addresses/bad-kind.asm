.job    big, sprite, sprites = 2
        yield
        become  small
.end
.job    clock, resident
        yield
        become  small                   ;error bad-kind: clock is a resident job, and cannot become small
.end
.job    small, sprite
        yield
        test    [DIP]
        beq     small_done
        become  big                     ;error bad-kind: big needs 2 sprites, but small has only 1
small_done:
        exit
.end
.job    by_register, sprite
        mov     a, clock
        push    a
        yield
        pop     b
        become  b                       ;error bad-kind: cannot become clock
        .targets clock
.end
.job    by_list, sprite
.var    fate: byte
        become  [me.fate]               ;error bad-kind: big needs 2 sprites
        .targets small, big
.end
.job    by_number, sprite
.var    fate: byte
        yield
        become  [me.fate]               ;error bad-kind: no kind of job has the id 77
        .targets small, 77
.end
.job    by_own_slot, sprite
        become  big, [me.slot]          ;error bad-kind: big needs 2 sprites
.end

.proc   grow
        become  big
.end
.proc   turn_into
        become  a
        .targets small, clock
.end
.proc   start
        spawn   a, b
        ret
.end
.job    by_proc, sprite
        call    grow                    ;error bad-kind: in grow, big needs 2 sprites, but by_proc has only 1
.end
.job    by_argument, sprite
        mov     a, clock
        call    turn_into               ;error bad-kind: in turn_into, by_argument is a sprite job
.end
.job    well_behaved, sprite
        mov     a, small
        call    turn_into
.end

.main
        spawn   small, 3                ;error bad-kind: small is a sprite job, and cannot go in slot 3
        spawn   clock, 16               ;error bad-kind: cannot go in slot 16
        spawn   small, 80               ;error bad-kind: cannot go in slot 80
        spawn   200                     ;error bad-kind: no kind of job has the id 200
        mov     a, 99
        spawn   a                       ;error bad-kind: the id 99
        mov     a, small
        mov     b, 20
        call    start
        mov     a, small
        mov     b, 2
        call    start                   ;error bad-kind: in start, small is a sprite job
        become  clock, 20               ;error bad-kind: cannot go in slot 20
        become  big, 20                 ;error bad-kind: no job that can be in this slot has more than 1
        spawn   small
        become  clock, a                ;error bad-kind: cannot become clock
        mov     a, NO_SLOT
        next    small
        become  big, a                  ;error bad-kind: small has only 1
@idle:  wait
        jmp     @idle
.end
