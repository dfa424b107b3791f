; One kind of job with three procs. The benchmark repeats this text, with NUMBER and NEXT replaced.

.proc   look_NUMBER, system
.use    walker
        mov     a, NO_SLOT
@walk:  next    group 1
        bcs     @done
        cmp     [y+spr.x], [spr.x]
        bne     @walk
        mov     b, [x+walker.hp]
        clc
@done:  ret
.end

.proc   step_NUMBER
.use    walker
        push    x
        add     [spr.x], [me.dx]
        cmp     [spr.x], SCREEN_WIDTH
        blo     @inside
        neg     [me.dx]
@inside:
        yield
        pop     x
        ret
.end

.proc   roam_NUMBER
.use    walker
        mov     x, 20
@more:  call    step_NUMBER
        call    look_NUMBER
        bcs     @alone
        sub     [me.hp], b
@alone: dec     x
        bne     @more
        jmp     step_NUMBER
.end

.job    creature_NUMBER, sprite
.use    walker
        mov     [spr.tile], 'A'
        mov     [me.hp], 100
        mov     [me.dx], 1
@think: mov     a, [RANDOM]
        mod     a, 3
        jmp     @plans, a
@rest:  sleep   30
        call    look_NUMBER
        cmp     [me.hp], 10
        bhi     @check
        mov     [spr.palette], 12
        neg     [me.dx]
        call    step_NUMBER
        inc     [spr.tile]
        sleep   2
        jmp     @check
@roam:  call    roam_NUMBER
        jmp     @check
@dash:  shl     [me.dx], 1
        call    roam_NUMBER
        sar     [me.dx], 1
@check: test    [me.hp]
        bpl     @think
        spawn   creature_NEXT
        mov     [y+spr.x], [spr.x]
        mov     [y+spr.y], [spr.y]
@fade:  xor     [spr.hidden], 1
        call    step_NUMBER
        inc     [me.hp]
        bmi     @fade
        inc     [score]
        add     [spr.y], 8
        and     [spr.y], SCREEN_HEIGHT - 1
        become  creature_NEXT
@plans: .table  @rest, @roam, @dash
.end
