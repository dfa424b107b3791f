; What the copies of creature-6502.inc share, for 64tass.

NO_SLOT       = $FF
SCREEN_WIDTH  = 256
SCREEN_HEIGHT = 256
RANDOM        = $D41B

walker  .struct
dx      .word   ?
hp      .byte   ?
        .ends

spr     .struct
xpos    .word   ?
ypos    .word   ?
tile    .word   ?
palette .byte   ?
hidden  .byte   ?
        .ends

score   = $0200
slot    = $0202
areas   = $0300
sprites = $0400

        * = $1000
yield:  rts
