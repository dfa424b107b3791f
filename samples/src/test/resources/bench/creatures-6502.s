; What the copies of creature-6502.inc share.

NO_SLOT       = $FF
SCREEN_WIDTH  = 256
SCREEN_HEIGHT = 256
RANDOM        = $D41B

.struct walker
dx      .word
hp      .byte
.endstruct

.struct spr
xpos    .word
ypos    .word
tile    .word
palette .byte
hidden  .byte
.endstruct

.bss
score:   .res   2
slot:    .res   1
areas:   .res   256
sprites: .res   256

.code
yield:  rts
