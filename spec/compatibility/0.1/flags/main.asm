; Builds only with -I, -D and --allow. It logs a letter, and exits with the DIP switches.

        .include "letter.asm"

.job    spinner, resident
@spin:  jmp     @spin
.end

.main
        mov     [DEBUG_OUT], LETTER + STEP * ON
        mov     [DEBUG_OUT], '\n'
        mov     [DEBUG_EXIT], [DIP]
        spawn   spinner
@idle:  wait
        jmp     @idle
.end
