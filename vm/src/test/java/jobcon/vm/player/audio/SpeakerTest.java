package jobcon.vm.player.audio;

import static jobcon.vm.player.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SpeakerTest {
    private static final Duration SOON = Duration.ofMillis(1);
    private static final Duration NEVER = Duration.ofDays(1);
    private static final String MISSING = "Playing without sound: there is no sound device";
    private static final String BACK = "Sound is back";

    private final FakeDevice device = new FakeDevice();
    private final List<String> told = new CopyOnWriteArrayList<>();
    private final SoundStatusNotifier notices = new SoundStatusNotifier(told::add);

    @Test
    void aDeviceThatComesLateIsUsedWithOneNoticeEachWay() {
        device.plugged = false;
        try (Speaker speaker = started(SOON, NEVER)) {
            awaitRetries();
            play(speaker, 600);
            device.plugged = true;
            awaitSound(speaker);
            eventually(() -> assertThat(told).containsExactly(MISSING, BACK));
        }
        awaitRelease();
    }

    @Test
    void aDeviceThatIsUnpluggedInPlayIsUsedAgain() {
        try (Speaker speaker = started(SOON, NEVER)) {
            awaitSound(speaker);
            device.plugged = false;
            awaitRetries();
            device.loudness = 0;
            device.plugged = true;
            awaitSound(speaker);
            eventually(
                    () -> assertThat(told).containsExactly("Playing without sound: the sound device has gone", BACK));
        }
        awaitRelease();
    }

    @Test
    void aJammedDeviceIsReopenedAndIsNotBackUntilItPlays() {
        device.jammed = true;
        try (Speaker speaker = started(SOON, Duration.ofMillis(100))) {
            awaitRetries();
            assertThat(told).containsExactly("Playing without sound: the sound device does not respond");
            device.jammed = false;
            awaitSound(speaker);
            eventually(() -> assertThat(told).element(1).isEqualTo(BACK));
        }
        awaitRelease();
    }

    @Test
    void aBlockedWriteHoldsUpNeitherPlayNorClosing() {
        device.jammed = true;
        try (Speaker speaker = started(NEVER, NEVER)) {
            eventually(() -> assertThat(device.blocked).isTrue());
            play(speaker, 600);
        }
        awaitRelease();
        assertThat(told).isEmpty();
    }

    @Test
    void speakersInTurnShareTheirNoticesAndEachWaitsBeforeItRetries() {
        device.plugged = false;
        for (int attempts = 1; attempts <= 3; attempts++) {
            int expected = attempts;
            try (Speaker speaker = started(NEVER, NEVER)) {
                eventually(() -> assertThat(device.openAttempts).hasValue(expected));
                eventually(() -> assertThat(told).containsExactly(MISSING));
                play(speaker, 600);
            }
            awaitRelease();
            assertThat(device.openAttempts).hasValue(expected);
        }
        device.plugged = true;
        try (Speaker speaker = started(NEVER, NEVER)) {
            awaitSound(speaker);
            eventually(() -> assertThat(told).containsExactly(MISSING, BACK));
        }
        awaitRelease();
    }

    private Speaker started(Duration retryDelay, Duration stallTimeout) {
        Speaker speaker = new Speaker(device, notices, retryDelay, stallTimeout);
        speaker.start();
        return speaker;
    }

    private void awaitRetries() {
        int before = device.openAttempts.get();
        eventually(() -> assertThat(device.openAttempts).hasValueGreaterThan(before + 2));
    }

    private void awaitSound(Speaker speaker) {
        eventually(() -> {
            int heard = device.loudness;
            play(speaker, 5);
            assertThat(heard).isEqualTo(1234);
        });
    }

    private void awaitRelease() {
        eventually(() -> assertThat(device.users).noneMatch(Thread::isAlive));
        assertThat(device.open).isFalse();
    }

    private static void play(Speaker speaker, int frames) {
        short[] frame = new short[800];
        Arrays.fill(frame, (short) 1234);
        for (int i = 0; i < frames; i++) {
            speaker.play(frame);
        }
    }
}
