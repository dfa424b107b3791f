.var    demon_beaten: byte              ; not 0 once Vorgath himself has fallen

.job    demon, sprite, id = $23, group = STAGE
.use    body
        mov     [demon_beaten], 0
        exit
.end
