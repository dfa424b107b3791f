package jobcon.vm.player.audio;

import static java.util.concurrent.TimeUnit.SECONDS;
import static jobcon.vm.player.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SpeakerTest {
    private final FakeDevice device = new FakeDevice();
    private final List<String> notices = new CopyOnWriteArrayList<>();

    @Test
    void withNoDeviceThereIsOneNoticeAndPlayGoesOn() {
        device.plugged = false;
        try (Speaker speaker = started(device)) {
            eventually(() -> assertThat(device.closed).isTrue());
            play(speaker, 600);
        }
        assertThat(notices).containsExactly("Playing without sound: there is no sound device");
    }

    @Test
    void aDeviceThatVanishesGivesOneNoticeAndPlayGoesOn() {
        try (Speaker speaker = started(device)) {
            eventually(() -> {
                int heard = device.loudness;
                play(speaker, 5);
                assertThat(heard).isEqualTo(1234);
            });
            device.plugged = false;
            eventually(() -> assertThat(device.closed).isTrue());
            play(speaker, 600);
        }
        assertThat(notices).containsExactly("Playing without sound: the sound device has gone");
    }

    @Test
    void aStuckDeviceHoldsUpNeitherPlayNorClosing() throws InterruptedException {
        CountDownLatch stuck = new CountDownLatch(1);
        Semaphore freed = new Semaphore(0);
        AudioSink jammed = new AudioSink() {
            @Override
            public void open() {}

            @Override
            public void write(short[] samples) {
                stuck.countDown();
                freed.acquireUninterruptibly();
            }

            @Override
            public void close() {
                device.close();
            }
        };
        try (Speaker speaker = started(jammed)) {
            assertThat(stuck.await(30, SECONDS)).isTrue();
            play(speaker, 600);
        }
        freed.release();
        eventually(() -> assertThat(device.closed).isTrue());
        assertThat(notices).isEmpty();
    }

    private Speaker started(AudioSink sink) {
        Speaker speaker = new Speaker(sink, notices::add);
        speaker.start();
        return speaker;
    }

    private static void play(Speaker speaker, int frames) {
        short[] frame = new short[800];
        Arrays.fill(frame, (short) 1234);
        for (int i = 0; i < frames; i++) {
            speaker.play(frame);
        }
    }
}
