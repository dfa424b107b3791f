.job    one, sprite, id = 1
.end
.job    two, sprite, id = 1             ;error duplicate: the id 1 is already taken
.end
.job    three, sprite, id = 256         ;error range: a job's id must be 0 to 255
.end
.job    four, sprite, sprites = 17      ;error range: 1 to 16
.end
.job    five, resident, sprites = 2     ;error argument: has no sprites
.use    one                             ;error work-area: has no work area
.end
.job    six                             ;error argument: a sprite job or a resident one
.end
.job    seven, sprite, colour = 1       ;error argument: has no option colour
.end
.main
.end
