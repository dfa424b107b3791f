
.job    green_roper, sprite, id = $26, group = STAGE
.use    body
        exit
.end

.job    red_roper, sprite, id = $2B, group = STAGE
.use    body
        exit
.end

.job    blue_roper, sprite, id = $2C, group = STAGE
.use    body
        exit
.end
