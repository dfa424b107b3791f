; A proc that may return at once is called in an endless loop, with a target that differs each time.

        .include "stage.inc"

.proc   glide
@step:  cmp     [spr.x], x
        beq     @there
        blo     @right
        sub     [spr.x], 2
@right: inc     [spr.x]
        push    x
        yield
        pop     x
        jmp     @step
@there: ret
.end

.job    hero, sprite
@patrol:
        mov     x, 8
        call    glide
        mov     [result], 42
        mov     x, 0
        call    glide
        jmp     @patrol
.end
