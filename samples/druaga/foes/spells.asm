
.job    white_spell, sprite, id = $0A, group = STAGE
.use    body
        exit
.end

.job    red_spell, sprite, id = $0B, group = STAGE
.use    body
        exit
.end

.job    fire, sprite, id = $0C, group = STAGE
.use    body
        exit
.end

.job    green_spell, sprite, id = $0F, group = STAGE
.use    body
        exit
.end

.job    blue_spell, sprite, id = $12, group = STAGE
.use    body
        exit
.end

; Casts a spell from where the job is, the way that it faces.
; In: a = the spell's kind
; Changes: d, x, y
.proc   cast_spell, system
        ret
.end
