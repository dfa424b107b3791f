package jobcon.vm.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import jobcon.vm.player.audio.AudioSink;
import jobcon.vm.player.audio.Speaker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AudioRingBufferTest {
    private static final int SAMPLES_PER_MILLI = 48;

    private final AudioRingBuffer ring = new AudioRingBuffer();
    private final short[] frame = new short[800];
    private final short[] chunk = new short[Speaker.CHUNK_SAMPLES];

    /** The device takes some chunks at a time by its own clock, and each frame comes up to 4 ms late. */
    @ParameterizedTest
    @CsvSource({"1.005, 1", "0.995, 2"})
    void anHourWithADeviceThatIsFastOrSlowNeitherLagsNorRunsDry(double speed, int chunksAtATime) {
        Random lateness = new Random(1);
        double nextTake = 0;
        int mostQueued = 0;
        int gaps = 0;
        for (int frames = 0; frames < 3600 * 60; frames++) {
            double now = frames / 60.0 + lateness.nextDouble() * 0.004;
            for (; nextTake <= now; nextTake += chunksAtATime * chunk.length / (48_000 * speed)) {
                for (int i = 0; i < chunksAtATime; i++) {
                    gaps += ring.fill(chunk) || now < 1 ? 0 : 1;
                }
            }
            ring.put(frame);
            mostQueued = Math.max(mostQueued, ring.size() + chunk.length + AudioSink.BUFFER_SAMPLES);
        }
        assertThat(gaps).isZero();
        assertThat(mostQueued).isLessThan(100 * SAMPLES_PER_MILLI);
    }

    @Test
    void aCorrectedToneHasNoJumps() {
        double radiansPerSample = 2 * Math.PI * 440 / 48_000;
        int made = 0;
        int last = 0;
        int steepest = 0;
        double owed = 0;
        for (int frames = 0; frames < 600; frames++) {
            for (int i = 0; i < frame.length; i++) {
                frame[i] = (short) (10_000 * Math.sin(radiansPerSample * made++));
            }
            ring.put(frame);
            for (owed += 804; owed >= chunk.length; owed -= chunk.length) {
                ring.fill(chunk);
                for (short sample : chunk) {
                    steepest = Math.max(steepest, Math.abs(sample - last));
                    last = sample;
                }
            }
        }
        assertThat((double) steepest).isBetween(9_900 * radiansPerSample, 10_200 * radiansPerSample);
    }

    @Test
    void aDeviceThatTakesNothingCostsOnlyOldSamples() {
        for (short level = 1; level <= 1000; level++) {
            Arrays.fill(frame, level);
            ring.put(frame);
            assertThat(ring.size()).isLessThanOrEqualTo(AudioRingBuffer.CAPACITY);
        }
        ring.fill(chunk);
        assertThat(chunk[0]).isGreaterThanOrEqualTo((short) 995);
    }

    @Test
    void aGapSlidesToSilence() {
        Arrays.fill(frame, (short) 10_000);
        ring.put(frame);
        ring.put(frame);
        while (ring.fill(chunk)) {
            assertThat(chunk).containsOnly(10_000);
        }
        assertThat(chunk[0]).isBetween((short) 9_500, (short) 9_999);
        ring.fill(chunk);
        ring.fill(chunk);
        assertThat(chunk).containsOnly(0);
    }
}
