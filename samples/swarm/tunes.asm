; Sound effects and music.

; Voices
.enum   MELODY, HARMONY, BASS, GUN, BLAST, WINGS, CHIME, RUMBLE

; Notes, in hertz
E2  = 82
F2  = 87
G2  = 98
A2  = 110
Bb2 = 117
C3  = 131
E3  = 165
A3  = 220
C4  = 262
D4  = 294
E4  = 330
F4  = 349
G4  = 392
A4  = 440
B4  = 494
C5  = 523
D5  = 587
E5  = 659
G5  = 784
A5  = 880
C6  = 1047
E6  = 1319
G6  = 1568

BEAT = 7                                ; frames

.macro  note pitch, beats
        sweep   beats * BEAT, pitch, pitch, 10, 3
.end

.macro  ping pitch
        sweep   4, pitch, pitch, 10, 6
.end

; A bar of the bass line: low, low, high, low.
.macro  bar low, high
        note    low, 2
        note    low, 2
        note    high, 2
        note    low, 2
.end

start_melody:
        sound   MELODY, WAVE_PULSE
        note    A4, 1
        note    C5, 1
        note    E5, 1
        note    A5, 3
        note    G5, 1
        note    E5, 1
        note    D5, 2
        note    G5, 2
        note    A5, 6
        end_sound

start_harmony:
        sound   HARMONY, WAVE_TRIANGLE
        note    A3, 3
        note    E4, 3
        note    C4, 2
        note    G4, 2
        note    B4, 2
        note    E5, 6
        end_sound

cleared_melody:
        sound   MELODY, WAVE_PULSE
        note    C5, 1
        note    E5, 1
        note    G5, 1
        note    C6, 2
        note    G5, 1
        note    C6, 4
        end_sound

over_melody:
        sound   MELODY, WAVE_PULSE
        note    E5, 3
        note    C5, 3
        note    D5, 2
        note    B4, 4
        note    A4, 10
        end_sound

over_harmony:
        sound   HARMONY, WAVE_TRIANGLE
        note    C4, 6
        note    F4, 2
        note    E4, 4
        note    A3, 10
        end_sound

march:  sound   BASS, WAVE_TRIANGLE
march_loop:
        bar     A2, E3
        bar     A2, A3
        bar     F2, C3
        bar     G2, E3
        go_on_at march_loop

queen_march:
        sound   BASS, WAVE_SAW
queen_march_loop:
        note    E2, 1
        note    E2, 1
        note    E3, 1
        note    E2, 1
        note    Bb2, 2
        note    F2, 2
        go_on_at queen_march_loop

no_march:
        sound   BASS, WAVE_TRIANGLE
        end_sound

siren:  sound   MELODY, WAVE_SAW
.repeat 3
        sweep   24, A3, A4, 5, 10
        sweep   16, A4, D4, 10, 3
.end
        end_sound

coin_sound:
        sound   CHIME, WAVE_SQUARE
        ping    G5
        ping    C6
        sweep   20, G6, G6, 9, 0
        end_sound

honey_sound:
        sound   CHIME, WAVE_SINE
        ping    E6
        sweep   12, G6, G6, 14, 0
        end_sound

spilt_sound:
        sound   CHIME, WAVE_TRIANGLE
        sweep   18, E4, E3, 12, 2
        end_sound

gift_sound:
        sound   HARMONY, WAVE_PULSE
        ping    C5
        ping    E5
        ping    G5
        ping    C6
        sweep   16, E6, E6, 10, 0
        end_sound

extra_ship_sound:
        sound   MELODY, WAVE_SQUARE
.repeat 4
        ping    C6
        ping    E6
        ping    G6
.end
        end_sound

bolt_sound:
        sound   GUN, WAVE_THIN
        sweep   8, 1500, 400, 6, 1
        end_sound

dent_sound:
        sound   BLAST, WAVE_SQUARE
        sweep   4, 1900, 1400, 6, 1
        end_sound

blast_sound:
        sound   BLAST, WAVE_NOISE
        sweep   16, 260, 40, 12, 0
        end_sound

big_blast_sound:
        sound   RUMBLE, WAVE_NOISE
        sweep   6, 300, 90, 15, 15
        sweep   50, 90, 10, 15, 0
        end_sound

dive_sound:
        sound   WINGS, WAVE_SINE
        sweep   8, 700, 1100, 2, 6
        sweep   44, 1100, 350, 6, 1
        end_sound

dart_sound:
        sound   WINGS, WAVE_SAW
        sweep   30, 140, 420, 3, 9
        sweep   14, 420, 110, 9, 0
        end_sound

firefly_sound:
        sound   WINGS, WAVE_SINE
.repeat 5
        sweep   8, C6, G6, 8, 2
.end
        end_sound
