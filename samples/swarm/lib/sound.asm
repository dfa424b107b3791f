; A sound is a voice, a wave, and a list of sweeps. A new sound takes its voice from the old one.

VOICES = 8
LEVELS = 16                             ; a channel's level is in sixteenths of a step of volume

; As large as a voice's registers, so that one offset finds both.
.struct channel
.var    cursor: word                    ; the next sweep, or 0 when silent
.var    slide:  word
.var    level:  byte
.var    fade:   byte
.var    frames: byte                    ; left of this sweep
.var    _spare: byte
.end
        .assert sizeof(channel) == VOICE_SIZE

.var    channels: byte[VOICES * VOICE_SIZE]

.macro  sound voice, wave
        .byte   voice * VOICE_SIZE, wave
.end

; Slides from one pitch, in hertz, and volume to another.
.macro  sweep frames, from, to, loud, soft
        .byte   frames
        .word   from * HZ, (to - from) * HZ / frames
        .byte   loud * LEVELS, (soft - loud) * LEVELS / frames
.end

.macro  go_on_at place
        .byte   0
        .word   place
.end

.macro  end_sound
        go_on_at 0
.end

; Changes d, x, y.
.macro  play name
        mov     x, name
        call    start_sound
.end

; In: x = a sound. Changes d, x, y.
.proc   start_sound, system
        mov     b, [x+]
        mov     [VOICE_WAVE+b], [x+]
        lea     y, [channels+b]
        mov     [y+channel.cursor], x
        mov     [y+channel.frames], 0
        ret
.end

; Plays one frame. In: b = a voice's offset. Changes a, x, y.
.proc   play_voice
        lea     y, [channels+b]
        test    [y+channel.frames]
        beq     @ended
        add     [VOICE_PITCH+b], [y+channel.slide]
        add     [y+channel.level], [y+channel.fade]
        jmp     @sound

@ended: mov     x, [y+channel.cursor]
@read:  test    x
        beq     @quiet
        mov     [y+channel.frames], [x+]
        test    [y+channel.frames]
        bne     @sweep
        mov     x, [x]
        jmp     @read
@sweep: mov     [VOICE_PITCH+b], [x+]
        mov     [y+channel.slide], [x+]
        mov     [y+channel.level], [x+]
        mov     [y+channel.fade], [x+]
        mov     [y+channel.cursor], x

@sound: dec     [y+channel.frames]
        mov     a, [y+channel.level]
        div     a, LEVELS
        mov     [VOICE_VOLUME+b], a
        ret
@quiet: mov     [y+channel.cursor], 0
        mov     [VOICE_VOLUME+b], 0
        ret
.end

.job    sound_driver, resident
@frame: mov     b, 0
@voice: call    play_voice
        add     b, VOICE_SIZE
        cmp     b, VOICES * VOICE_SIZE
        bne     @voice
        yield
        jmp     @frame
.end
