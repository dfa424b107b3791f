; WAVE_SQUARE on voice 0. At a pitch of 12,000 each sample is one step.
;! frames 1
;! samples 0 270 270 270 270 270 270 270 270
;! samples 8 270 270 270 270 270 270 270 270
;! samples 16 -270 -270 -270 -270 -270 -270 -270 -270
;! samples 24 -270 -270 -270 -270 -270 -270 -270 -270

VOICE = 0 * VOICE_SIZE

.main
        mov     [VOICE_WAVE+VOICE], WAVE_SQUARE
        mov     [VOICE_PITCH+VOICE], 12000
        mov     [VOICE_VOLUME+VOICE], 1
@idle:  wait
        jmp     @idle
.end
