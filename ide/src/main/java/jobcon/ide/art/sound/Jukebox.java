package jobcon.ide.art.sound;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import jobcon.spec.machine.Sound;
import jobcon.vm.engine.Clock;
import jobcon.vm.engine.Pacer;
import jobcon.vm.player.audio.AudioSink;
import jobcon.vm.player.audio.SoundNotices;
import jobcon.vm.player.audio.Speaker;
import org.jspecify.annotations.Nullable;

/** Plays one piece at a time, in real time, on a thread of its own. One other thread gives the orders. */
final class Jukebox implements AutoCloseable {
    /** Called on the jukebox's thread. */
    interface Listener {
        /** A bit for each voice that is not to be heard. */
        int muted();

        void reached(long tick);

        /** The piece is over, was stopped or replaced, or could not be played. */
        void ended();
    }

    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(2);
    /** The speaker plays nothing until it holds two frames, and keeps as many back. */
    private static final int SILENT_TAIL = 3;
    /** The device stays open this long after a piece, so that the next starts at once. */
    private static final int LINGER_SECONDS = 20;

    private static final int OPENING_SECONDS = 2;

    private final Supplier<AudioSink> devices;
    private final Consumer<String> notice;
    private final SoundNotices soundNotices;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> {
        Thread made = new Thread(task, "jobcon-jukebox");
        made.setDaemon(true);
        return made;
    });
    private @Nullable Future<?> running;
    private @Nullable Listener listening;
    /** The jukebox's thread only. */
    private @Nullable Speaker speaker;

    /** @param notice may be called on any thread */
    Jukebox(Supplier<AudioSink> devices, Consumer<String> notice) {
        this.devices = devices;
        this.notice = notice;
        soundNotices = new SoundNotices(notice);
    }

    /** Takes over from whatever plays. */
    void play(Piece piece, long cue, Listener listener) {
        replace(listener, () -> {
            try {
                perform(piece, cue, listener);
            } catch (RuntimeException bug) {
                Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), bug);
            }
            listener.ended();
        });
    }

    /** Stops a piece, unless another has taken over from it. */
    void stop(Listener listener) {
        if (listener.equals(listening)) {
            replace(null, () -> {});
        }
    }

    private interface Work {
        void run() throws InterruptedException;
    }

    private void replace(@Nullable Listener listener, Work work) {
        if (running != null) {
            running.cancel(true);
        }
        Listener replaced = listening;
        listening = listener;
        if (thread.isShutdown()) {
            return;
        }
        if (replaced != null) {
            thread.execute(replaced::ended);
        }
        running = thread.submit(() -> {
            work.run();
            TimeUnit.SECONDS.sleep(LINGER_SECONDS);
            closeSpeaker();
            return null;
        });
    }

    private void perform(Piece piece, long cue, Listener listener) throws InterruptedException {
        Optional<Performance> fits = Performance.of(piece);
        if (fits.isEmpty()) {
            notice.accept(piece.name() + " cannot be played: it does not fit in the program ROM");
            return;
        }
        Performance performance = fits.get();
        performance.skipTo(cue);
        Speaker out = openSpeaker();
        Pacer pacer = new Pacer(Clock.SYSTEM.nanos());
        for (int tail = 0; tail < SILENT_TAIL; ) {
            for (int due = pacer.takeDue(Clock.SYSTEM.nanos()); due > 0; due--) {
                if (performance.isOver()) {
                    out.play(new short[Sound.SAMPLES_PER_FRAME]);
                    tail++;
                } else {
                    listener.reached(performance.tick());
                    out.play(performance.play(listener.muted()));
                }
            }
            TimeUnit.NANOSECONDS.sleep(POLL_NANOS);
        }
    }

    /** Waits for the device, or a short effect would be over before it is open. */
    private Speaker openSpeaker() throws InterruptedException {
        if (speaker == null) {
            Watched device = new Watched(devices.get(), new CountDownLatch(1));
            speaker = new Speaker(device, soundNotices);
            speaker.start();
            device.tried().await(OPENING_SECONDS, TimeUnit.SECONDS);
        }
        return speaker;
    }

    private void closeSpeaker() {
        if (speaker != null) {
            speaker.close();
            speaker = null;
        }
    }

    @Override
    public void close() {
        if (!thread.isShutdown()) {
            if (running != null) {
                running.cancel(true);
            }
            thread.execute(this::closeSpeaker);
            thread.shutdown();
        }
    }

    private record Watched(AudioSink device, CountDownLatch tried) implements AudioSink {
        @Override
        public void open() throws IOException {
            try {
                device.open();
            } finally {
                tried.countDown();
            }
        }

        @Override
        public void write(short[] samples) throws IOException {
            device.write(samples);
        }

        @Override
        public void close() {
            device.close();
        }
    }
}
