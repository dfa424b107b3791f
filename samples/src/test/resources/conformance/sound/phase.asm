; A voice runs on while it is silent, and its phase carries from frame to frame.
;! frames 3
;! samples 0 -1386 -1386 -1638 -1638 -1638 -1638 -1890 -1890
;! samples 792 -630 -378 -378 -378 -126 -126 -126 -126

.main
        mov     [VOICE_WAVE], $F8 + WAVE_TRIANGLE ; only the low 3 bits count
        mov     [VOICE_PITCH], 3521
        wait
        wait
        mov     [VOICE_VOLUME], $F0 + 7     ; only the low 4
@idle:  wait
        jmp     @idle
.end
