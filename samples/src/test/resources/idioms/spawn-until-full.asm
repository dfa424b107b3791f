; The only thing that changes in the loop is the job table.

        .include "stage.inc"

.job    dust, sprite
        sleep   2
        exit
.end

.job    hero, resident
@more:  spawn   dust
        bcc     @more
        mov     [result], 42
        exit
.end
