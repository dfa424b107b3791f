; Angles are bytes: 256 to the turn, clockwise on the screen from the right.

QUARTER = 64
HALF    = 128
RIGHT   = 0
DOWN    = QUARTER
LEFT    = HALF
UP      = HALF + QUARTER

SLOPES  = 32                            ; steps of the arctangent table, from flat to diagonal

sines:
.repeat 256, angle
        .word   sin(angle)
.end

arctangents:
.repeat SLOPES + 1, rise
        .byte   atan(rise, SLOPES)
.end

; In: b = an angle. Out: d = its sine in 8.8.
.proc   sine, system
        mov     a, 0
        shl     d, 1
        mov     d, [sines+d]
        ret
.end

; In: x, y = a signed offset. Out: a = its angle, x = the length of its longer side. Changes b, y.
.proc   angle_of, system
        test    y
        bpl     @below
        neg     y
        call    angle_below
        neg     a
        ret
@below: call    angle_below
        ret
.end

; angle_of, for a y that is not negative.
.proc   angle_below
        test    x
        bpl     angle_below_right
        neg     x
        call    angle_below_right
        neg     a
        add     a, HALF
        ret
.end

; angle_of, where neither x nor y is negative.
.proc   angle_below_right
        cmp     x, y
        bhs     shallow_angle
        xchg    x, y
        call    shallow_angle
        neg     a
        add     a, QUARTER
        ret
.end

; angle_of, where y is from 0 to x.
.proc   shallow_angle
        mov     d, y
        mul     d, SLOPES
        beq     @flat                   ; x may be 0 too
        div     d, x
@flat:  mov     a, [arctangents+b]
        ret
.end
