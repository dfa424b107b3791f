; Explosions.

MOST_SPARKS = 9                         ; they must leave slots for what matters
SPARK_TIME  = 10

.job    big_blast, sprite
        play    big_blast_sound
        call    throw_sparks
        mov     [spr.depth], -1
        animate_sheet big_blast_art, 5
        exit
.end

.job    spark, sprite
.use    actor
        wear    shot_art, SPARK_PICTURE
        mov.b   [me.heading], [RANDOM]
        random_between 1.0, 2.5
        mov     [me.speed], d
        call    set_course
        call    coast
        inc     [spr.tile]
        call    coast
        exit
.end

; Yields.
.proc   coast
.use    actor
        mov     [me.count], SPARK_TIME
@fly:   call    move
        yield
        dec     [me.count]
        bne     @fly
        ret
.end

.proc   throw_sparks
        unless_fewer spark, MOST_SPARKS - 2, @enough
.repeat 3
        spawn_beside spark, 4, 4
.end
@enough:
        ret
.end
