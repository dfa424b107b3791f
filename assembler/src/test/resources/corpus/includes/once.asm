        .include "parts/outer.inc"      ;rom 02 01
        .include "parts/../parts/inner.inc"
        .include "once.asm"
.main
.end
