.var    small: byte
.var    large: word
.main
        mov     a, x                    ;error size: a is a byte, but x is a word
        mov.w   a, 1                    ;error size: the suffix says word
        mov     [small], [large]        ;error size: [small] is a byte, but [large] is a word
        mov     [x], 1                  ;error size: nothing says
        push    1                       ;error size: nothing says
        mov     [smal], 1               ;error unknown-name: smal
        ret.b                           ;error size: takes no suffix
        mov.l   a, 1                    ;error size: expected the suffix
        mov     a, 256                  ;error range: 256 does not fit in a byte (-128 to 255)
        mov     a, -129                 ;error range: -129
        mov     x, 65536                ;error range: does not fit in a word
.end
