; Ropers walk as knights do. The three differ only in colour.

.job    green_roper, sprite, id = $26, group = MONSTER
.use    body
        dress   ropers, GREEN_ROPER_ROW
        jmp     live_as_roper
.end

.job    red_roper, sprite, id = $2B, group = MONSTER
.use    body
        dress   ropers, RED_ROPER_ROW
        jmp     live_as_roper
.end

.job    blue_roper, sprite, id = $2C, group = MONSTER
.use    body
        dress   ropers, BLUE_ROPER_ROW
        jmp     live_as_roper
.end

; Yields, and never returns.
.proc   live_as_roper
.use    body
        fighter LIKE_ROPER, 58, 21, 500
        jmp     patrol
.end
