HERO_SPRITES      = FREE_SPRITES
HERO_SPRITE_COUNT = 4

.var    lever:  byte                    ; the way that the player holds the lever, or NO_WAY
.var    button: byte                    ; not 0 while he holds the sword button

.job    lever_reader, resident, id = $32
@idle:  yield
        jmp     @idle
.end

.job    button_reader, resident, id = $33
@idle:  yield
        jmp     @idle
.end

.job    lever_correction, resident, id = $36, group = IN_PLAY
@idle:  yield
        jmp     @idle
.end

.job    hero_job, resident, id = $37, group = HERO
@idle:  yield
        jmp     @idle
.end

.job    timekeeper, resident, id = $38, group = IN_PLAY
@idle:  yield
        jmp     @idle
.end

.job    wisp_summoner, resident, id = $3B, group = IN_PLAY
@idle:  yield
        jmp     @idle
.end

.proc   ready_gear, system
        ret
.end

.proc   place_hero, system
        mov     b, [start_cell]
        mov     [hero.cell], b
        call    place_of
        mov     [hero.x], x
        mov     [hero.y], y
        mov     [LAYER0_X], CAMERA_LEFT
        ret
.end

; In: b = an item
.proc   give_item, system
        ret
.end

.job    door_key, sprite, id = $19, group = STAGE
.use    body
        exit
.end

.job    door, sprite, id = $1A, group = STAGE
.use    body
        exit
.end

.job    chest, sprite, id = $1F, group = STAGE
.use    body
        exit
.end

.job    early_chest, sprite, id = $24, group = STAGE
.use    body
        exit
.end

.job    false_door, sprite, id = $2F, group = STAGE
.use    body
        exit
.end
