; The key, and the door that it opens.

PROP_DEPTH = 8

FIRST_UNSEEN_DOOR = 29                  ; from these floors on, each shows only to the owner of its book
FIRST_UNSEEN_KEY  = 35
DEMON_FLOOR       = TOP_FLOOR - 1

CHIME_FRAMES = 128                      ; the chime works for this long at the start of a floor
CHIME_EVERY  = 16                       ; a power of two

DOOR_REACH   = CELL_PITCH - 2           ; he opens it from this near, which is never through a wall
DOORWAY      = 4                        ; and is through it when this near
AJAR_FRAMES  = 10

; Gives the job a picture of the props, behind whatever walks.
.macro  wear_prop picture
        wear    props, picture
        mov     [spr.depth], PROP_DEPTH
.end

.job    door_key, sprite, id = $19, group = STAGE
.use    body
.var    chime_left: byte
        wear_prop KEY_PROP
        mov     [me.chime_left], CHIME_FRAMES
@lie:   mov     a, [player.key_book]
        mov     b, FIRST_UNSEEN_KEY
        call    hide_without_book
        call    ring_chime
        yield
        call    is_under_hero
        bcs     @lie
        mov     [hero.has_key], 1
        report  TOOK_KEY
        play    key_sound
        exit
.end

.job    door, sprite, id = $1A, group = STAGE
.use    body
        wear_prop DOOR_SHUT
@shut:  mov     a, [player.door_book]
        mov     b, FIRST_UNSEEN_DOOR
        call    hide_without_book
        yield
        test    [hero.has_key]
        bne     @unlock
        call    notice_crossing
        jmp     @shut
@unlock:
        mov     b, DOOR_REACH
        call    is_hero_within
        bcs     @shut

        report  OPENED_DOOR
        play    door_sound
        mov     [spr.hidden], 0
        wear    props, DOOR_AJAR
        sleep   AJAR_FRAMES
        wear    props, DOOR_OPEN
@open:  yield
        mov     b, DOORWAY
        call    is_hero_within
        bcs     @open

        mov     [outcome], CLEARED
        cmp     [player.floor], DEMON_FLOOR
        bne     idle_for_ever
        test    [demon_beaten]
        bne     idle_for_ever
        mov     [outcome], ZAPPED
        jmp     idle_for_ever
.end

.job    false_door, sprite, id = $2F, group = STAGE
.use    body
        wear_prop DOOR_SHUT
        jmp     idle_for_ever
.end

; Out: C is clear if the hero overlaps the job
; Changes: d, x, y
.proc   is_under_hero, system
        mov     b, BODY_REACH
        jmp     is_hero_within
.end

; Reports it when the hero begins to overlap the job.
; Changes: d, x, y
.proc   notice_crossing, system
.use    body
        call    is_under_hero
        bcs     @apart
        test    [me.crossing]
        bne     @done
        mov     [me.crossing], 1
        report  CROSSED, [me.kind], [me.tag]
@done:  ret
@apart: mov     [me.crossing], 0
        ret
.end

; In: a = the pocket for the job's book, b = the first floor on which it takes that book to see the job
.proc   hide_without_book, system
        mov     [spr.hidden], 0
        cmp     [player.floor], b
        blo     @done
        cmp     a, NOTHING
        bne     @done
        mov     [spr.hidden], 1
@done:  ret
.end

; Rings if the floor has only just begun, and he has the chime and faces a key that is off the screen.
; Changes: d, x, y
.proc   ring_chime, system
.use    door_key
        test    [me.chime_left]
        beq     @done
        dec     [me.chime_left]
        test    [me.chime_left], CHIME_EVERY - 1
        bne     @done
        cmp     [player.chime], CHIME
        bne     @done
        call    on_screen
        bcc     @done
        mov     a, RIGHT
        cmp     [spr.x], [hero.x]
        bhi     @facing
        mov     a, LEFT
@facing:
        cmp     a, [hero.facing]
        bne     @done
        play    chime_sound
@done:  ret
.end
