
.job    shrine, sprite, id = $1E, group = STAGE
.use    body
        exit
.end
