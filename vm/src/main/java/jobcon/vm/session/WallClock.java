package jobcon.vm.session;

import java.util.concurrent.TimeUnit;

/** A source of real time, in nanoseconds from an arbitrary origin. Tests substitute a fake. */
public interface WallClock {
    WallClock SYSTEM = new WallClock() {
        @Override
        public long nanos() {
            return System.nanoTime();
        }

        @Override
        public void sleepUntil(long deadline) throws InterruptedException {
            // Unlike parking, sleeping enables the high-resolution timer on Windows.
            TimeUnit.NANOSECONDS.sleep(deadline - nanos());
        }
    };

    long nanos();

    /** May wake early or late. */
    void sleepUntil(long deadline) throws InterruptedException;
}
