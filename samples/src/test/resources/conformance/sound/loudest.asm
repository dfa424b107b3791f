; Eight voices at full volume do not clip.
;! frames 1
;! samples 14 32400 32400 -32400 -32400

.main
.repeat 8, voice
        mov     [VOICE_PITCH+voice*VOICE_SIZE], 12000
        mov     [VOICE_VOLUME+voice*VOICE_SIZE], 15
.end
@idle:  wait
        jmp     @idle
.end
