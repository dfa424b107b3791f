package jobcon.vm.player.audio;

import java.io.IOException;
import java.util.concurrent.locks.LockSupport;

/** A sound device that shows what it last played, and can be unplugged. */
public final class FakeDevice implements AudioSink {
    public volatile boolean plugged = true;
    public volatile boolean closed;
    public volatile int loudness;

    @Override
    public void open() throws IOException {
        if (!plugged) {
            throw new IOException("there is no sound device");
        }
    }

    @Override
    public void write(short[] samples) throws IOException {
        if (!plugged) {
            throw new IOException("the sound device has gone");
        }
        int peak = 0;
        for (short sample : samples) {
            peak = Math.max(peak, Math.abs(sample));
        }
        loudness = peak;
        LockSupport.parkNanos(1_000_000);
    }

    @Override
    public void close() {
        closed = true;
    }
}
