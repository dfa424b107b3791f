; A game with saved variables of each form, and a byte outside them. It has no .saveid, so it is known by its title.

        .title  "Records"

.struct entry
.var    level:  byte
.var    points: word
.end

.var    runs:  byte, saved
.var    table: entry[2], saved

.main
        inc     [runs]
        add     [table+sizeof(entry)+entry.points], 1470
        mov.b   [SAVED+200], 77
@idle:  wait
        jmp     @idle
.end
