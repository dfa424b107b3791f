package jobcon.vm.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import jobcon.spec.machine.SoundSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The page's pacing and sound, against a simulated display and sound device. */
class BrowserClocksTest {
    private static final int SETTLING_SECONDS = 5;
    private static final double DEVICE_BUFFER_SECONDS = 512.0 / SoundSpec.SAMPLE_RATE;

    @Test
    void aSixtyHertzDisplayGetsOneFrameAtEachRefreshThoughItsClockIsCoarse() {
        Random jitter = new Random(1);
        FrameClock clock = new FrameClock(0);
        for (int refresh = 0; refresh < 1200; refresh++) {
            int stall = refresh < 600 ? 0 : 5000;
            double now = Math.round(refresh * 1000.0 / 60 + stall + jitter.nextDouble(-1, 1));

            assertThat(clock.takeDue(now)).as("refresh %d", refresh).isEqualTo(refresh == 600 ? 4 : 1);
        }
    }

    @ParameterizedTest
    @CsvSource({"60, 0.995, 3600", "60, 1.005, 3600", "30, 1.005, 120", "50, 0.995, 120", "144, 1.005, 120"})
    void soundNeitherLagsNorBreaksWhenTheDeviceDrifts(int hertz, double speed, int seconds) {
        FrameClock clock = new FrameClock(0);
        SoundQueue queue = new SoundQueue();
        short[] frame = new short[SoundSpec.SAMPLES_PER_FRAME];
        long end = 0;
        int breaks = 0;
        double mostWaiting = 0;
        for (int refresh = 0; refresh < seconds * hertz; refresh++) {
            double now = (double) refresh / hertz;
            double device = now * speed;
            double reported = Math.ceil(device / DEVICE_BUFFER_SECONDS) * DEVICE_BUFFER_SECONDS;
            boolean settled = now > SETTLING_SECONDS;
            for (int due = clock.takeDue(now * 1000); due > 0; due--) {
                queue.add(frame);
            }
            for (double start = queue.next(reported); start >= 0; start = queue.next(reported)) {
                long first = Math.round(start * SoundSpec.SAMPLE_RATE);
                breaks += settled && (first != end || !queue.flowing()) ? 1 : 0;
                end = first + SoundQueue.CHUNK_SAMPLES;
            }
            mostWaiting = Math.max(mostWaiting, settled ? queue.waiting(reported) : 0);
        }

        assertThat(breaks).isZero();
        assertThat(mostWaiting).isBetween(0.02, 0.1);
    }
}
