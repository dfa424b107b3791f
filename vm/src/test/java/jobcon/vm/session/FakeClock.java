package jobcon.vm.session;

import java.util.concurrent.atomic.AtomicLong;

/** A clock that advances only on request, or during a sleep. It starts just before a {@code long} wraps. */
public class FakeClock implements WallClock {
    private static final long START = Long.MAX_VALUE - 1_000_000_000L;

    private final AtomicLong elapsed = new AtomicLong();

    public void passMillis(long millis) {
        pass(millis * 1_000_000);
    }

    void pass(long nanos) {
        elapsed.addAndGet(nanos);
    }

    long elapsed() {
        return elapsed.get();
    }

    @Override
    public long nanos() {
        return START + elapsed.get();
    }

    @Override
    public void sleepUntil(long deadline) throws InterruptedException {
        pass(Math.max(0, deadline - nanos()));
    }
}
