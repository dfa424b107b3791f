package jobcon.ide.art.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import jobcon.vm.player.audio.AudioSink;
import org.junit.jupiter.api.Test;

class SoundPreviewPlayerTest {
    private static final CompiledMmlFile BOOK = SoundSamples.book("effect blip\nc%2 d%3\ntune drone\n$ c1\n");

    private static final class Follower implements SoundPreviewPlayer.Listener {
        final List<Long> ticks = new CopyOnWriteArrayList<>();
        final CountDownLatch end = new CountDownLatch(1);

        @Override
        public int muted() {
            return 0;
        }

        @Override
        public void reached(long tick) {
            ticks.add(tick);
        }

        @Override
        public void ended() {
            end.countDown();
        }

        void awaitEnd() throws InterruptedException {
            assertThat(end.await(30, TimeUnit.SECONDS)).isTrue();
        }
    }

    private static final class NoDevice implements AudioSink {
        @Override
        public void open() throws IOException {
            throw new IOException("there is no sound device");
        }

        @Override
        public void write(short[] samples) throws IOException {
            throw new IOException("it is not open");
        }

        @Override
        public void close() {}
    }

    @Test
    void withNoDeviceEachPiecePlaysInTurnWithOneNotice() throws InterruptedException {
        List<String> notices = new CopyOnWriteArrayList<>();
        CountDownLatch told = new CountDownLatch(1);
        try (SoundPreviewPlayer jukebox = new SoundPreviewPlayer(NoDevice::new, notice -> {
            notices.add(notice);
            told.countDown();
        })) {
            Follower endless = new Follower();
            Follower first = new Follower();
            Follower second = new Follower();
            jukebox.play(BOOK.piece("drone").orElseThrow(), 0, endless);
            jukebox.play(BOOK.piece("blip").orElseThrow(), 0, first);
            jukebox.stop(endless);
            endless.awaitEnd();
            first.awaitEnd();
            jukebox.play(BOOK.piece("blip").orElseThrow(), 2, second);
            second.awaitEnd();

            assertThat(first.ticks).containsExactly(0L, 1L, 2L, 3L, 4L);
            assertThat(second.ticks).containsExactly(2L, 3L, 4L);
            assertThat(told.await(30, TimeUnit.SECONDS)).isTrue();
            assertThat(notices).containsExactly("Playing without sound: there is no sound device");
        }
    }
}
