; A mistake in a definition is no error at the calls above it.
.main
        twice   1
        pair    1, 2
.end
.if     1
.macro  twice value
        mov     a, value
.end
.end
.macro  twice                           ;error duplicate: twice is already defined
        nop
.end
.macro  pair same, same                 ;error duplicate: already has a parameter
        nop
.end
