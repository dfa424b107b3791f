; The game that the platform checks play. It logs how many times it has been run, and logs a word while Right is held.

        .title  "Café: \"Up/Down\" & Go!"
        .saveid "platform-check"

started: .text  "run ", 0
pressed: .text  "right", 10, 0

.macro  print   text
        mov     x, text
@next:  mov.b   [DEBUG_OUT], [x+]
        test.b  [x]
        bne     @next
.end

.main
        inc.b   [SAVED]
        print   started
        mov     a, [SAVED]
        add     a, '0'
        mov.b   [DEBUG_OUT], a
        mov.b   [DEBUG_OUT], 10
@frame: wait
        test    [PAD1], PAD_RIGHT
        beq     @frame
        print   pressed
        jmp     @frame
.end
