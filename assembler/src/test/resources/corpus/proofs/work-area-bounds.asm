; Fields and sprites fit to the last byte.
.struct mover
.var    dx: word
.end

.proc   second_sprite
        mov     [spr1.x], 0
        mov     [spr1.y], 0
        ret
.end

.proc   third_sprite
        mov     [spr2.x], 0
        ret
.end

.proc   both
        call    second_sprite
        call    third_sprite
        ret
.end

.proc   who
        mov     a, [me.slot]
        ret
.end

.job    pair, sprite, sprites = 2
        call    second_sprite
        call    third_sprite            ;error work-area: pair has only 2 sprites
        exit
.end

.job    single, sprite
        mov.w   [spr+10], 0
        call    both                    ;error work-area: second_sprite uses [spr1.x], but single has only 1 sprite
        exit
.end

.job    astride, sprite
        mov.w   [spr+11], 0             ;error work-area: astride has only 1 sprite
        exit
.end

.job    clerk, resident
        call    who
        mov     a, [me+0]               ;error work-area: with no work area
        exit
.end

.main
@frame: call    who                     ;error work-area: who uses [me.slot], but main is not a job
        jmp     @frame
.end
