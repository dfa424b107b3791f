; WAVE_THIN on voice 2. At a pitch of 12,000 each sample is one step.
;! frames 1
;! samples 0 270 270 270 270 -270 -270 -270 -270
;! samples 8 -270 -270 -270 -270 -270 -270 -270 -270
;! samples 16 -270 -270 -270 -270 -270 -270 -270 -270
;! samples 24 -270 -270 -270 -270 -270 -270 -270 -270

VOICE = 2 * VOICE_SIZE

.main
        mov     [VOICE_WAVE+VOICE], WAVE_THIN
        mov     [VOICE_PITCH+VOICE], 12000
        mov     [VOICE_VOLUME+VOICE], 1
@idle:  wait
        jmp     @idle
.end
