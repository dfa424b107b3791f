.struct knot                            ;error value: knot is defined in terms of itself
.use    knot
.end
.struct twice
.var    hp: byte
.var    hp: word                        ;error duplicate: already has a field hp
        nop                             ;error block: cannot stand inside .struct
.end
.var    odd: wrod                       ;error unknown-name: unknown type wrod
.var    none: byte[0]                   ;error range: an array's length
.var    moving: byte[here]              ;error value: is not known yet
.var    x: byte                         ;error reserved: x is reserved
.proc   helper
here:   inc     [me.hp]                 ;error work-area: does not say what
        inc     [odd]
.end
.main
.end
