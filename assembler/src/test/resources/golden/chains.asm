        .include "chains.inc"
.main
.repeat 2, i
        outer   i
.end
        outer   1, 2
.end
