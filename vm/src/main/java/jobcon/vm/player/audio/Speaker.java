package jobcon.vm.player.audio;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import jobcon.spec.support.DaemonThreads;
import jobcon.vm.engine.AudioRingBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Queues each frame's samples without blocking, and writes them to the sound device while one is available.
 *
 * <p>A write to a device may block for ever and ignores interrupts, so there are two threads. The writer only writes.
 * The supervisor opens the device, watches the writer, and ends a blocked write by closing the device.
 */
public final class Speaker implements AutoCloseable {
    /** 5 ms. */
    public static final int CHUNK_SAMPLES = 240;

    /** How long to wait for a late frame: half of the device's buffer. */
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    /**
     * The wait before a chunk of silence. It is shorter than a chunk, to keep the device's buffer full, and not zero,
     * because some devices never block.
     */
    private static final long SILENT_REST_NANOS = TimeUnit.MILLISECONDS.toNanos(2);
    /** The device counts as working after half a second, since even a dead device may accept one buffer. */
    private static final int CHUNKS_TO_TRUST = 100;

    private static final Duration RETRY_DELAY = Duration.ofSeconds(2);
    private static final Duration STALL_TIMEOUT = Duration.ofSeconds(2);

    private final AudioSink sink;
    private final SoundStatusNotifier notices;
    private final Duration retryDelay;
    private final Duration stallTimeout;
    private final Thread supervisor = DaemonThreads.factory("jobcon-sound").newThread(this::supervise);
    private AudioRingBuffer ring = new AudioRingBuffer();

    /** An interrupt is not enough, because the JDK's sound classes swallow interrupts. */
    private volatile boolean closed;

    public Speaker(AudioSink sink, SoundStatusNotifier notices) {
        this(sink, notices, RETRY_DELAY, STALL_TIMEOUT);
    }

    Speaker(AudioSink sink, SoundStatusNotifier notices, Duration retryDelay, Duration stallTimeout) {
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
        ring = new AudioRingBuffer();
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

    /** Writes to the device for as long as it stays open. */
    private final class DeviceWriter {
        private final AtomicLong chunksWritten = new AtomicLong();
        private volatile boolean stopped;
        private volatile @Nullable IOException failure;

        /** @throws IOException when a write fails or times out */
        void startAndWatch() throws IOException, InterruptedException {
            Thread thread = DaemonThreads.start("jobcon-sound-writer", this::feed);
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
