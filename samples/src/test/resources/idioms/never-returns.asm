; Nothing follows the call of a proc that ends the job.

        .include "stage.inc"

.proc   die
        sleep   3
        mov     [result], 42
        exit
.end

.proc   hurt
        push    x
        call    die
.end

.job    hero, sprite
        call    hurt
.end
