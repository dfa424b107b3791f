
.job    black_knight, sprite, id = $15, group = STAGE
.use    body
        exit
.end

.job    mirror_knight, sprite, id = $16, group = STAGE
.use    body
        exit
.end

.job    red_knight, sprite, id = $1B, group = STAGE
.use    body
        exit
.end

.job    hyper_knight, sprite, id = $1C, group = STAGE
.use    body
        exit
.end

.job    blue_knight, sprite, id = $20, group = STAGE
.use    body
        exit
.end

.job    lizardman, sprite, id = $27, group = STAGE
.use    body
        exit
.end
