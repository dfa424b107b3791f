        .include "std/box.asm"
        .include "std/jobs.asm"
FOES = 2
PICKUPS = 4
MIXED = 8
.struct mortal
.use    box
.var    hp: byte
.end

.job    bat, sprite, group = FOES | MIXED
.use    mortal
        exit
.end
.job    boss, sprite, group = FOES
.use    mortal
.var    rage: byte
        exit
.end
.job    coin, sprite, group = PICKUPS | MIXED
.var    value: word
.use    box
        mov     [me.value], 1
        exit
.end
.job    waves, resident, group = FOES
        exit
.end

.proc   hurt_all
        mov     a, NO_SLOT
@walk:  next    group b
        bcs     @done
        dec     [x+mortal.hp]
        jmp     @walk
@done:  ret
.end
.proc   hurt_first
        call    touching
        bcs     @done
        dec     [x+mortal.hp]
@done:  ret
.end

.job    hero, sprite
.use    box
        mov     b, FOES
        call    touching
        bcs     @safe
        dec     [x+mortal.hp]
        inc     [x+boss.rage]           ;warning job-pointer: may point at a job of kind bat
@safe:  mov     b, PICKUPS
        call    touching                ;warning job-pointer: kind coin, which has no field box.
        mov     b, FOES | PICKUPS
        call    hurt_first              ;warning job-pointer: kind coin
        mov     b, FOES
        call    hurt_all
        mov     b, MIXED
        call    hurt_all                ;warning job-pointer: in hurt_all, x may point at a job of kind coin
        first_in PICKUPS
        call    touches                 ;warning job-pointer: kind coin
        first_in MIXED
        mov     [y+spr.hidden], 1
        mov     [JOB_SELECT], a
        cmp     [JOB_KIND], bat
        bne     @done
        dec     [x+mortal.hp]
@done:  exit
.end

.main
        spawn   hero
@idle:  wait
        jmp     @idle
.end
