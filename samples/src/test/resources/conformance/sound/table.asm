; WAVE_TABLE on voice 7. At a pitch of 12,000 each sample is one step.
;! frames 1
;! samples 0 -270 270 -234 234 -198 198 -162 162
;! samples 8 -126 126 -90 90 -54 54 -18 18
;! samples 16 18 -18 54 -54 90 -90 126 -126
;! samples 24 162 -162 198 -198 234 -234 270 -270

VOICE = 7 * VOICE_SIZE

levels: .byte   $0F, $1E, $2D, $3C, $4B, $5A, $69, $78
        .byte   $87, $96, $A5, $B4, $C3, $D2, $E1, $F0

.main
        mov     [VOICE_TABLE+VOICE], levels
        mov     [VOICE_WAVE+VOICE], WAVE_TABLE
        mov     [VOICE_PITCH+VOICE], 12000
        mov     [VOICE_VOLUME+VOICE], 1
@idle:  wait
        jmp     @idle
.end
