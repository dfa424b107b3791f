; Stands for the standard library in the tests of names and of unused code.
STEP = 1
.var    unused_variable: word
.var    used_variable: byte

.macro  library_step
        mov     a, STEP
        nop
.end

.job    unused_job, sprite
        call    missing_hook
.end

.proc   used_proc
        mov     a, STEP
        inc     [FRAME]
        inc     [used_variable]
        nop
        ret
.end

unused_text: .text "B"
used_text:   .text "A", 9

.data   unused_data
        .byte   1
.end
