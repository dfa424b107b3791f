package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import jobcon.spec.machine.MemoryMap;
import org.junit.jupiter.api.Test;

/** The procs of {@code std/sound.asm}. Each sound has a volume of its own, so the samples show which are heard. */
@CoversLibrary("sound")
class SoundDriverTest {
    /** Runs a script as a job. Its first turn is frame 0, and the driver's turn follows it. */
    private static Play play(String script) {
        return Play.text("""
                .var    _buffer: byte[sizeof(far)]
                .include "std/sound.asm"
                .tune   steps, "t75 l%%2 v1 a v2 a v3 a v4 a"
                .tune   drone, "v1 $ a1"
                .tune   full, "$ v0 a", "$ v0 a", "$ v0 a", "$ v0 a", "$ v0 a", "$ v0 a", "$ v0 a", "$ v1 a"
                .effect low, "0: v5 a%%3"
                .effect peer, "0: v6 a%%3"
                .effect high, "0: v9 a%%3", priority = 2
                .effect roam, "v7 a%%3"
                .effect pair, "v2 a%%2", "v3 a%%2"
                .effect hum, "v8 $ a"
                .effect crowd, "v0 a", "v0 a", "v0 a", "v0 a", "v0 a", "v0 a", "v0 a", "v1 a", priority = 3
                .data   songs
                .wave   hollow, "F0"
                .envelope drop, "15 7"
                .tune   far, "t75 @hollow @drop v15 $ [a%%2]"
                .end
                .macro  say
                        mov     a, '0'
                        adc     a, 0
                        mov     [DEBUG_OUT], a
                .end
                .job    script, resident
                %s
                        exit
                .end
                .main
                        spawn   script
                        spawn   sound_driver
                @frame: dispatch
                        wait
                        jmp     @frame
                .end
                """.formatted(script.replace(" / ", "\n")));
    }

    private static List<Integer> volumes(int frames, String script) {
        return new Listener(play(script), frames).volumes();
    }

    @Test
    void anEffectGivesItsVoiceBackToATuneThatWentOn() {
        assertThat(volumes(9, "play steps / yield / play low")).containsExactly(1, 5, 5, 5, 3, 3, 4, 4, 0);
    }

    @Test
    void anEffectYieldsToItsEqualsAndBetters() {
        assertThat(volumes(5, "play low / yield / play high")).containsExactly(5, 9, 9, 9, 0);
        assertThat(volumes(5, "play low / yield / play peer")).containsExactly(5, 6, 6, 6, 0);
        assertThat(volumes(5, "play high / yield / play low")).containsExactly(9, 9, 9, 0, 0);
        assertThat(volumes(5, "play high / sleep 4 / play low")).containsExactly(9, 9, 9, 0, 5);
    }

    @Test
    void anEffectWithNoVoiceTakesTheLeastNeeded() {
        assertThat(volumes(4, "play drone / play roam / play pair")).containsExactly(13, 13, 8, 1);
        assertThat(volumes(4, "play full / play roam")).containsExactly(7, 7, 7, 1);
        assertThat(volumes(2, "play crowd / play roam")).containsExactly(1, 1);
        assertThat(volumes(2, "play roam / play crowd")).containsExactly(1, 1);
    }

    @Test
    void playingAnEffectAgainRestartsIt() {
        assertThat(volumes(6, "play roam / sleep 2 / play roam")).containsExactly(7, 7, 7, 7, 7, 0);
    }

    @Test
    void aTuneReplacesEveryVoiceOfTheLast() {
        assertThat(volumes(4, "play full / yield / play steps")).containsExactly(1, 1, 1, 2);
    }

    @Test
    void stopping() {
        String both = "play drone / play hum / yield / ";
        assertThat(volumes(2, both + "call stop_tune")).containsExactly(9, 8);
        assertThat(volumes(2, both + "call stop_effects")).containsExactly(9, 1);
        assertThat(volumes(2, both + "mov x, hum / call stop_sound")).containsExactly(9, 1);
        assertThat(volumes(2, both + "mov x, low / call stop_sound")).containsExactly(9, 9);
    }

    @Test
    void askingWhatPlays() {
        String ask = " / mov x, low / call sound_playing / say / call tune_playing / say / ";
        String script = "nop" + ask + "play low / play steps" + ask + "sleep 4" + ask + "sleep 5" + ask
                + "play drone / play low / call stop_tune" + ask;
        assertThat(play(script).frames(12).log()).isEqualTo("11" + "00" + "10" + "11" + "01");
    }

    @Test
    void aTunePlaysFromACopyOfTheDataRom() {
        assertThat(volumes(6, "load _buffer, songs, far, sizeof(far) / play _buffer"))
                .containsExactly(15, 7, 15, 7, 15, 7);
    }

    @Test
    void aBufferThatWasNeverLoadedPlaysNothingAndStopsNothing() {
        assertThat(volumes(4, "play steps / play _buffer")).containsExactly(1, 1, 2, 2);
    }

    @Test
    void aPartForAVoiceThatDoesNotExistIsDropped() {
        Play play = Play.text("""
                .include "std/sound.asm"
                .var    buffer: byte[sizeof(beep)]
                .effect beep, "0: v5 a"
                .main
                        copy    buffer, beep, sizeof(beep)
                        mov     [buffer+4], 8       ; the voice of its first part
                @try:   play    buffer
                        call    update_sound
                        inc     [buffer+4]
                        cmp     [buffer+4], 255
                        bne     @try
                        mov     [DEBUG_OUT], '.'
                @idle:  wait
                        jmp     @idle
                .end
                """).frames(5);

        assertThat(play.log()).isEqualTo(".");
        assertThat(play.sounding()).isFalse();
        assertThat(wordsPastTheVariables(play)).containsOnly(0);
    }

    @Test
    void aLoopDeeperThanTheDriversCountersStaysInItsChannel() {
        Play play = Play.text("""
                .include "std/sound.asm"
                ; An effect for voice 7 that counts a round at depth 250, and ends.
                damaged: .byte  1, 2, 1, 0,  7, 7, 0,  111, 250, 9, 12, 0,  109
                .main
                        play    damaged
                @frame: call    update_sound
                        wait
                        jmp     @frame
                .end
                """).frames(5);

        assertThat(wordsPastTheVariables(play)).containsOnly(0);
    }

    /** The driver's variables take under 700 bytes. */
    private static int[] wordsPastTheVariables(Play play) {
        return IntStream.range(700, MemoryMap.SPRITES)
                .map(play.machine()::peekWord)
                .toArray();
    }

    @Test
    void voicesThatNoSoundUsesAreTheProgramsOwn() {
        String own = "mov [VOICE_PITCH + 3 * VOICE_SIZE], 880 * HZ / mov [VOICE_VOLUME + 3 * VOICE_SIZE], 4 / ";
        Listener heard = new Listener(play(own + "play low / call stop_tune / call stop_effects"), 10);
        assertThat(heard.hertz(0, 10)).isCloseTo(880, withinPercentage(0.1));
    }

    @Test
    void theHandlerMayInterruptAProgramThatStartsSounds() {
        Play play = Play.text("""
                .include "std/sound.asm"
                .effect chord, "v1 a", "v1 a", "v1 a"
                .interrupt vblank
                        call    update_sound
                        reti
                .end
                .main
                @again: play    chord
                        jmp     @again
                .end
                """).frames(1);
        assertThat(new Listener(play, 100).volumes()).containsOnly(3);
    }

    /** The two effects keep their loops at different offsets, so one's cursor makes nonsense of the other. */
    @Test
    void aHandlerMayStartSoundsWhileTheProgramUpdatesThem() {
        Play play = Play.text("""
                .include "std/sound.asm"
                .effect first, "0: v3 [a%1]200"
                .effect second, "0: @pulse q8 v3 a%1 b%1 c%1 d%1 [a%1]200"
                .var    ticks: byte
                .interrupt timer
                        mov     x, first
                        inc     [ticks]
                        test    [ticks], 1
                        beq     @play
                        mov     x, second
                @play:  call    play_sound
                        reti
                .end
                .main
                        play    first
                        mov     [TIMER], 23
                @again: call    update_sound
                        jmp     @again
                .end
                """).frames(1);
        assertThat(new Listener(play, 100).volumes()).containsOnly(3);
    }
}
