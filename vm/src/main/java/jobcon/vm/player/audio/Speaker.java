package jobcon.vm.player.audio;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Takes each frame's samples without waiting, and feeds them to a device from its own thread. */
public final class Speaker implements AutoCloseable {
    /** 5 ms. */
    static final int CHUNK_SAMPLES = 240;

    /** A late frame is waited for while the device still has half of its buffer to play. */
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    /** Shorter than a chunk, so silence keeps the device full; not zero, because some devices never block. */
    private static final long SILENT_REST_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    private final SampleRing ring = new SampleRing();
    private final AudioSink sink;
    private final Consumer<String> notice;
    private final Thread thread = new Thread(this::feed, "jobcon-sound");

    /** @param notice told once, on the speaker's thread, if the device is missing or goes away */
    public Speaker(AudioSink sink, Consumer<String> notice) {
        this.sink = sink;
        this.notice = notice;
    }

    public void start() {
        thread.setDaemon(true);
        thread.start();
    }

    public synchronized void play(short[] frame) {
        ring.put(frame);
        notifyAll();
    }

    /** Returns at once, since the device may be stuck. */
    @Override
    public void close() {
        thread.interrupt();
    }

    private void feed() {
        short[] chunk = new short[CHUNK_SAMPLES];
        try {
            sink.open();
            while (!Thread.currentThread().isInterrupted()) {
                take(chunk);
                sink.write(chunk);
            }
        } catch (IOException failure) {
            notice.accept("Playing without sound: " + failure.getMessage());
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        } finally {
            sink.close();
        }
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
}
