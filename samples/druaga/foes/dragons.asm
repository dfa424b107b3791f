
.job    green_dragon, sprite, id = $17, group = STAGE
.use    body
        exit
.end

.job    dragon_breath, sprite, id = $18, group = STAGE
.use    body
        exit
.end

.job    silver_dragon, sprite, id = $2D, group = STAGE
.use    body
        exit
.end

.job    black_dragon, sprite, id = $2E, group = STAGE
.use    body
        exit
.end
