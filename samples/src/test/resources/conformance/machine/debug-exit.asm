; DEBUG_OUT writes the log. DEBUG_EXIT ends the run at once, with its value.
;! log Hi!
;! exit 200
;! memory $1000 1
.main
        mov     [DEBUG_OUT], 'H'
        mov     [DEBUG_OUT], 'i'
        mov     [DEBUG_OUT], '!'
        mov.b   [$1000], 1
        mov     [DEBUG_EXIT], 200
        mov.b   [$1000], 2
@stay:  jmp     @stay
.end
