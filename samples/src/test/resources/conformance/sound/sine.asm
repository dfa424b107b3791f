; WAVE_SINE on voice 5. At a pitch of 12,000 each sample is one step.
;! frames 1
;! samples 0 18 90 126 162 198 234 270 270
;! samples 8 270 270 234 198 162 126 90 18
;! samples 16 -18 -90 -126 -162 -198 -234 -270 -270
;! samples 24 -270 -270 -234 -198 -162 -126 -90 -18

VOICE = 5 * VOICE_SIZE

.main
        mov     [VOICE_WAVE+VOICE], WAVE_SINE
        mov     [VOICE_PITCH+VOICE], 12000
        mov     [VOICE_VOLUME+VOICE], 1
@idle:  wait
        jmp     @idle
.end
