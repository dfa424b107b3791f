; WAVE_TRIANGLE on voice 3. At a pitch of 12,000 each sample is one step.
;! frames 1
;! samples 0 18 54 90 126 162 198 234 270
;! samples 8 270 234 198 162 126 90 54 18
;! samples 16 -18 -54 -90 -126 -162 -198 -234 -270
;! samples 24 -270 -234 -198 -162 -126 -90 -54 -18

VOICE = 3 * VOICE_SIZE

.main
        mov     [VOICE_WAVE+VOICE], WAVE_TRIANGLE
        mov     [VOICE_PITCH+VOICE], 12000
        mov     [VOICE_VOLUME+VOICE], 1
@idle:  wait
        jmp     @idle
.end
