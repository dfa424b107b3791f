        .include "inner.inc"
        .byte   1
