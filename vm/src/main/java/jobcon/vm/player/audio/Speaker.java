package jobcon.vm.player.audio;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes each frame's samples without waiting, and feeds them to a device whenever there is one.
 *
 * <p>A write to a device may block for ever and ignores interrupts, so there are two threads. The writer only writes.
 * The supervisor opens the device, watches the writer, and ends a blocked write by closing the device.
 */
public final class Speaker implements AutoCloseable {
    /** 5 ms. */
    static final int CHUNK_SAMPLES = 240;

    /** A late frame is waited for while the device still has half of its buffer to play. */
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    /** Shorter than a chunk, so silence keeps the device full; not zero, because some devices never block. */
    private static final long SILENT_REST_NANOS = TimeUnit.MILLISECONDS.toNanos(2);
    /** Half a second. Even a dead device may open and take a buffer's worth. */
    private static final int CHUNKS_TO_TRUST = 100;

    private static final Duration RETRY_DELAY = Duration.ofSeconds(2);
    private static final Duration STALL_TIMEOUT = Duration.ofSeconds(2);

    private final AudioSink sink;
    private final SoundNotices notices;
    private final Duration retryDelay;
    private final Duration stallTimeout;
    private final Thread supervisor = daemon(this::supervise, "jobcon-sound");
    private SampleRing ring = new SampleRing();

    /** Not an interrupt alone, because the JDK's sound classes swallow those. */
    private volatile boolean closed;

    /** @param notice see {@link SoundNotices} */
    public Speaker(AudioSink sink, Consumer<String> notice) {
        this(sink, new SoundNotices(notice));
    }

    public Speaker(AudioSink sink, SoundNotices notices) {
        this(sink, notices, RETRY_DELAY, STALL_TIMEOUT);
    }

    Speaker(AudioSink sink, SoundNotices notices, Duration retryDelay, Duration stallTimeout) {
        this.sink = sink;
        this.notices = notices;
        this.retryDelay = retryDelay;
        this.stallTimeout = stallTimeout;
    }

    public void start() {
        supervisor.start();
    }

    public synchronized void play(short[] frame) {
        ring.put(frame);
        notifyAll();
    }

    /** Returns at once, since the device may be stuck. The supervisor closes it. */
    @Override
    public void close() {
        closed = true;
        supervisor.interrupt();
    }

    private void supervise() {
        try {
            while (!closed) {
                useDevice();
                if (!closed) {
                    Thread.sleep(retryDelay.toMillis());
                    dropQueuedSamples();
                }
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    /** Plays until the device fails or the speaker is closed. */
    private void useDevice() throws InterruptedException {
        DeviceWriter writer = new DeviceWriter();
        try {
            sink.open();
            writer.startAndWatch();
        } catch (IOException failure) {
            if (!closed) {
                notices.deviceFailed(String.valueOf(failure.getMessage()));
            }
        } finally {
            writer.stopped = true;
            sink.close();
        }
    }

    private synchronized void dropQueuedSamples() {
        ring = new SampleRing();
    }

    private synchronized void take(short[] chunk) throws InterruptedException {
        long left = ring.flowing() ? PATIENCE_NANOS : SILENT_REST_NANOS;
        long deadline = System.nanoTime() + left;
        while (left > 0 && !ring.canFill(chunk)) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
            left = deadline - System.nanoTime();
        }
        ring.fill(chunk);
    }

    private static Thread daemon(Runnable task, String name) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }

    /** Feeds the device from one opening to its closing. */
    private final class DeviceWriter {
        private final AtomicLong chunksWritten = new AtomicLong();
        private volatile boolean stopped;
        private volatile @Nullable IOException failure;

        /** @throws IOException when a write fails, or none ends in time */
        void startAndWatch() throws IOException, InterruptedException {
            Thread thread = daemon(this::feed, "jobcon-sound-writer");
            thread.start();
            while (!closed) {
                long before = chunksWritten.get();
                thread.join(stallTimeout.toMillis());
                IOException failed = failure;
                if (failed != null) {
                    throw failed;
                }
                if (chunksWritten.get() == before) {
                    throw new IOException("the sound device does not respond");
                }
            }
        }

        private void feed() {
            short[] chunk = new short[CHUNK_SAMPLES];
            try {
                for (take(chunk); !stopped; take(chunk)) {
                    sink.write(chunk);
                    if (chunksWritten.incrementAndGet() == CHUNKS_TO_TRUST && !stopped) {
                        notices.deviceWorks();
                    }
                }
            } catch (IOException gone) {
                failure = gone;
            } catch (InterruptedException ending) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
