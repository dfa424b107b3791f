; What the copies of creature-6502.inc share, for 64tass.

NO_SLOT       = $FF
SCREEN_WIDTH  = 256
SCREEN_HEIGHT = 256
RANDOM        = $D41B

walker  .namespace
dx      = 0
hp      = 2
        .endn

spr     .namespace
xpos    = 0
ypos    = 2
tile    = 4
palette = 6
hidden  = 7
        .endn

score   = $0200
slot    = $0202
areas   = $0300
sprites = $0400

        * = $1000
yield:  rts
