; WAVE_NOISE on voice 6. At a pitch of 12,000 each sample is one step.
;! frames 1
;! samples 0 -270 -90 -162 18 -198 162 -90 -234
;! samples 8 -126 162 234 54 -18 54 126 162
;! samples 16 -90 198 198 234 198 234 -18 198
;! samples 24 126 -18 126 -126 -126 -198 234 -126
;! samples 32 90 270 -270 234 -54 54 -90 -18

VOICE = 6 * VOICE_SIZE

.main
        mov     [VOICE_WAVE+VOICE], WAVE_NOISE
        mov     [VOICE_PITCH+VOICE], 12000
        mov     [VOICE_VOLUME+VOICE], 1
@idle:  wait
        jmp     @idle
.end
