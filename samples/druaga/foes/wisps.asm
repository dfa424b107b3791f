
.job    slow_blue_wisp, sprite, id = $01, group = STAGE
.use    body
        exit
.end

.job    medium_blue_wisp, sprite, id = $02, group = STAGE
.use    body
        exit
.end

.job    fast_blue_wisp, sprite, id = $03, group = STAGE
.use    body
        exit
.end

.job    slow_red_wisp, sprite, id = $04, group = STAGE
.use    body
        exit
.end

.job    medium_red_wisp, sprite, id = $05, group = STAGE
.use    body
        exit
.end

.job    fast_red_wisp, sprite, id = $06, group = STAGE
.use    body
        exit
.end
