
.job    demon, sprite, id = $23, group = STAGE
.use    body
        exit
.end
