; Cell 0 is empty whatever the base, and a hidden layer is not drawn.
;! frames 1

        .include "video.inc"

.main
        mov     [LAYER0_BASE], SOLID        ;! pixel 100 100 $000000
        put_cell LAYER0, 1, 0, TOP_HALF - SOLID ;! pixel 8 0 $FFFFFF
        put_cell LAYER1, 0, 0, SOLID
        mov     [LAYER1_MODE], LAYER_HIDDEN ;! pixel 0 0 $000000
        show
.end
