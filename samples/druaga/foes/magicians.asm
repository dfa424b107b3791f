
.job    mage, sprite, id = $0D, group = STAGE
.use    body
        exit
.end

.job    sorcerer, sprite, id = $0E, group = STAGE
.use    body
        exit
.end

.job    wizard, sprite, id = $10, group = STAGE
.use    body
        exit
.end

.job    druid, sprite, id = $11, group = STAGE
.use    body
        exit
.end
