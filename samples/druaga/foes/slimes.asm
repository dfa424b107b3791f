
.job    green_slime, sprite, id = $07, group = STAGE
.use    body
        exit
.end

.job    red_slime, sprite, id = $08, group = STAGE
.use    body
        exit
.end

.job    black_slime, sprite, id = $09, group = STAGE
.use    body
        exit
.end

.job    blue_slime, sprite, id = $21, group = STAGE
.use    body
        exit
.end

.job    dark_green_slime, sprite, id = $22, group = STAGE
.use    body
        exit
.end

.job    dark_yellow_slime, sprite, id = $28, group = STAGE
.use    body
        exit
.end
