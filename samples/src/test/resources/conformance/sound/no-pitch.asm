; A voice whose pitch is 0 adds nothing.
;! frames 1
;! samples 0 0 0 0 0

.main
        mov     [VOICE_VOLUME], 15
@idle:  wait
        jmp     @idle
.end
