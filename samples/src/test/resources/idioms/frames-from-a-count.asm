; The wait for n frames tests first, so one path through it has no switch.

        .include "stage.inc"

.proc   rest
@more:  test    b
        beq     @done
        dec     b
        push    b
        yield
        pop     b
        jmp     @more
@done:  ret
.end

.job    hero, sprite
@blink: mov     [result], 42
        mov     b, 3
        call    rest
        jmp     @blink
.end
