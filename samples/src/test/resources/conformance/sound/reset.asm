; A reset puts every step and phase back to 0, so this frame starts as the first would.
;! frames 2
;! input 1 reset
;! samples 0 18 18 54 54 90 90 126 162

.main
        mov     [VOICE_WAVE], WAVE_TRIANGLE
        mov     [VOICE_PITCH], 7001
        mov     [VOICE_VOLUME], 1
@idle:  wait
        jmp     @idle
.end
