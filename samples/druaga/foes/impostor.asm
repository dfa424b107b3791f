
.job    impostor, sprite, id = $25, group = STAGE
.use    body
        exit
.end
