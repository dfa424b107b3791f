
.job    mage_ghost, sprite, id = $13, group = STAGE
.use    body
        exit
.end

.job    druid_ghost, sprite, id = $29, group = STAGE
.use    body
        exit
.end

.job    wizard_ghost, sprite, id = $2A, group = STAGE
.use    body
        exit
.end
