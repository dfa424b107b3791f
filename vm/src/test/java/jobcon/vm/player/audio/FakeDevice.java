package jobcon.vm.player.audio;

import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A sound device that shows what it last played, and can be unplugged or jammed. As with the JDK's lines, a write
 * swallows interrupts, and only closing ends a blocked write.
 */
public final class FakeDevice implements AudioSink {
    public volatile boolean plugged = true;
    public volatile int loudness;

    /** A jammed device opens and fills its buffer, but plays nothing. */
    volatile boolean jammed;

    volatile boolean open;
    volatile boolean blocked;
    final AtomicInteger openAttempts = new AtomicInteger();
    final Set<Thread> users = ConcurrentHashMap.newKeySet();

    private int buffered;

    @Override
    public synchronized void open() throws IOException {
        users.add(Thread.currentThread());
        openAttempts.incrementAndGet();
        if (!plugged) {
            throw new IOException("there is no sound device");
        }
        buffered = 0;
        open = true;
    }

    @Override
    public synchronized void write(short[] samples) throws IOException {
        users.add(Thread.currentThread());
        int opening = openAttempts.get();
        buffered = jammed ? buffered + samples.length : 0;
        do {
            blocked = jammed && buffered > BUFFER_SAMPLES;
            try {
                wait(1);
            } catch (InterruptedException swallowed) {
                // As in DirectAudioDevice.DirectDL.write.
            }
            if (!plugged || !open || openAttempts.get() != opening) {
                throw new IOException("the sound device has gone");
            }
        } while (blocked);
        int peak = 0;
        for (short sample : samples) {
            peak = Math.max(peak, Math.abs(sample));
        }
        loudness = peak;
    }

    @Override
    public synchronized void close() {
        open = false;
    }
}
